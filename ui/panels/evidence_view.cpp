#include "ui/panels/evidence_view.h"

#include "ui/support/theme.h"

#include <QPainter>

#include <algorithm>

namespace chordline::ui {

EvidenceView::EvidenceView(const Preferences& preferences) : m_preferences(preferences) {
    setAccessibleName(tr("Both chords' notes under the chroma"));
    setMinimumSize(280, 130);
}

void EvidenceView::setEvidence(std::vector<float> chroma, const std::array<Chord, 2>& chords) {
    m_chroma = std::move(chroma);
    m_chords = chords;
    update();
}

void EvidenceView::paintEvent(QPaintEvent* /*event*/) {
    constexpr double left = 70;
    constexpr double line = 16;
    const double step = (width() - left) / 12;
    const double band = (height() - 3 * line) / 2;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(0.78));
    painter.setPen(theme().dimText);
    for (int row = 0; row < 2 && !m_chroma.empty(); ++row) {
        const auto values = std::span(m_chroma).subspan(12 * std::size_t(row), 12);
        const float highest = std::max(1e-6F, *std::ranges::max_element(values));
        const double names = 2 * band + (row + 1) * line;
        painter.drawText(QRectF(0, row * band, left, band), Qt::AlignVCenter, row == 0 ? tr("Treble") : tr("Bass"));
        painter.drawText(QRectF(0, names, left, line), Qt::AlignVCenter, m_preferences.nameOf(m_chords[row]));
        for (int pitch = 0; pitch < 12; ++pitch) {
            const double x = left + pitch * step;
            const double tall = (band - 4) * values[pitch] / highest;
            painter.fillRect(QRectF(x + 2, (row + 1) * band - tall, step - 4, tall),
                             QColor(theme().heatShades().back()));
            if (row == 0)
                painter.drawText(QRectF(x, 2 * band, step, line), Qt::AlignCenter,
                                 noteName(Note::fromPitchClass(pitch), m_preferences.naming()));
            const double roundness =
                pitch == pitchClassOf(m_chords[row].root.pitchClass() + m_chords[row].bassInterval()) ? 0 : 4;
            painter.setBrush(contains(m_chords[1 - row].pitchClasses(), pitch) ? theme().dimText : theme().accent);
            if (contains(m_chords[row].pitchClasses(), pitch))
                painter.drawRoundedRect(QRectF(x + step / 2 - 4, names + 4, 8, 8), roundness, roundness);
        }
    }
}

} // namespace chordline::ui
