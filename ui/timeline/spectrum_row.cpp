#include "ui/timeline/spectrum_row.h"

#include "core/features/pitch_spectrum.h"
#include "ui/support/theme.h"

#include <QPainter>

namespace chordline::ui {

void SpectrumRow::paint(QPainter& painter) const {
    painter.fillRect(area(), theme().panel);
    const auto& recording = bench().document.recording();
    if (!recording || !recording->source.signal) {
        paintMessage(painter, tr("A spectrogram needs the recording."));
        return;
    }
    request();
    const double left = axis().xAt(m_pictured.start);
    painter.drawImage(QRectF(left, area().top(), axis().xAt(m_pictured.end) - left, area().height()), m_picture);
    painter.setClipping(false);
    painter.setFont(scaledFont(0.7));
    painter.setPen(theme().dimText);
    for (int note = 36; note < PitchSpectrum::lowestNote + PitchSpectrum::noteCount; note += 12) {
        const double y =
            area().bottom() - area().height() * (note - PitchSpectrum::lowestNote + 0.5) / PitchSpectrum::noteCount;
        painter.drawText(QRectF(area().left() - 30, y - 8, 26, 16), Qt::AlignRight | Qt::AlignVCenter,
                         u"C%1"_qs.arg(note / 12 - 1));
    }
}

void SpectrumRow::request() const {
    const auto recording = bench().document.recording();
    const double cents = bench().document.tuningCents().value_or(0);
    const decltype(m_asked) wanted{axis().view(), recording.get(), cents, theme().dark};
    if (m_job.isRunning() || std::exchange(m_asked, wanted) == wanted)
        return;
    m_job.start(title(), [=, this, range = axis().view(), columns = std::min(1200, int(area().width())),
                          shades = theme().heatShades()](const Progress& /*progress*/) {
        constexpr float shownDecibels = 45;
        const Matrix levels = PitchSpectrum::of(*recording->source.signal, range, columns, cents);
        QImage picture(levels.rows(), levels.columns(), QImage::Format_RGB32);
        for (int column = 0; column < levels.rows(); ++column)
            for (int bin = 0; bin < levels.columns(); ++bin)
                picture.setPixel(column, levels.columns() - 1 - bin,
                                 shades[std::size_t(std::clamp(1 + levels[column][bin] / shownDecibels, 0.0F, 1.0F) *
                                                    (shades.size() - 1))]);
        return [this, picture, range] {
            m_picture = picture;
            m_pictured = range;
            emit axis().changed();
        };
    });
}

QString SpectrumRow::toolTipAt(QPointF point) const {
    const int note =
        PitchSpectrum::lowestNote + int(PitchSpectrum::noteCount * (area().bottom() - point.y()) / area().height());
    return noteName(Note::fromPitchClass(note % 12), bench().preferences.naming()) + QString::number(note / 12 - 1);
}

} // namespace chordline::ui
