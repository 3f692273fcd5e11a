#include "ui/timeline/chroma_row.h"

#include "core/support/kernels.h"
#include "ui/support/theme.h"

#include <algorithm>

namespace chordline::ui {

void ChromaRow::paint(QPainter& painter) const {
    const auto& hearing = bench().document.hearing();
    if (!hearing || hearing->analysis.chroma.frames() == 0) {
        painter.fillRect(area(), theme().panel);
        return;
    }
    const double step = area().height() / 12;
    // Repeating each line is much quicker than stretching the picture.
    const QImage lines = picture(hearing->analysis.chroma);
    for (int line = 0; line < 12; ++line)
        painter.drawTiledPixmap(QRectF(area().left(), area().top() + line * step, area().width(), step),
                                QPixmap::fromImage(lines.copy(0, line, lines.width(), 1)));
    if (step < 9)
        return;
    painter.setClipping(false);
    painter.setFont(scaledFont(0.7));
    painter.setPen(theme().dimText);
    for (const int pitchClass : {0, 2, 4, 5, 7, 9, 11})
        painter.drawText(QRectF(area().left() - 30, area().bottom() - (pitchClass + 1) * step, 26, step),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, nameOf(pitchClass));
}

QImage ChromaRow::picture(const Chroma& chroma) const {
    constexpr int mostFramesAColumn = 8;
    const auto shades = theme().heatShades();
    QImage image(std::max(1, int(area().width())), 12, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    int next = chroma.times.frameAt(axis().timeAt(area().left()));
    for (int column = 0; column < image.width(); ++column) {
        const TimeRange range{axis().timeAt(area().left() + column), axis().timeAt(area().left() + column + 1)};
        const int first = std::exchange(next, chroma.times.frameAt(range.end));
        const int count = std::clamp(next - first, 1, mostFramesAColumn);
        std::array<float, 12> sums{};
        if (range.end > chroma.times.edges.front() && range.start < chroma.times.edges.back())
            addColumnSums(chroma.values.slice(first, count).columnSlice(m_band, 12), sums.data());
        const float highest = std::max(*std::ranges::max_element(sums), 0.8F * float(count));
        for (int pitchClass = 0; pitchClass < 12; ++pitchClass)
            pixels[(11 - pitchClass) * image.width() + column] =
                shades[std::size_t(sums[pitchClass] / highest * (shades.size() - 1))];
    }
    return image;
}

QString ChromaRow::toolTipAt(QPointF point) const {
    return nameOf(std::clamp(int(12 * (area().bottom() - point.y()) / area().height()), 0, 11));
}

QString ChromaRow::nameOf(int pitchClass) const {
    return noteName(Note::fromPitchClass(pitchClass), bench().preferences.naming());
}

} // namespace chordline::ui
