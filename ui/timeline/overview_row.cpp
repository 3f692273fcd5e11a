#include "ui/timeline/overview_row.h"

#include "ui/support/theme.h"
#include "ui/timeline/waveform_painting.h"

namespace chordline::ui {

void OverviewRow::paint(QPainter& painter) const {
    constexpr double stripHeight = 9;
    const QRectF wave = area().adjusted(0, 0, 0, -stripHeight - 1);
    painter.fillRect(wave, theme().panel);
    if (const auto& recording = bench().document.recording())
        paintWaveform(painter, wave, recording->waveform, {0, axis().duration()}, theme().line,
                      withAlpha(theme().dimText, 0.5));

    const auto strip = [&](TimeRange range, double top, double height) {
        return QRectF(xAt(range.start), top, std::max(1.0, xAt(range.end) - xAt(range.start)), height);
    };
    double painted = -1;
    for (const Segment& segment : bench().cursor.segments()) {
        if (xAt(segment.end) < painted + 1)
            continue;
        painted = xAt(segment.end);
        painter.fillRect(strip(segment, wave.bottom() + 1, stripHeight), theme().chordColour(segment.chord));
        if (segment.checked)
            painter.fillRect(strip(segment, area().bottom() - 2, 2), theme().text);
    }
    for (const TimeRange& change : bench().learner.changes())
        painter.fillRect(strip(change, wave.bottom() - 4, 4), theme().warning);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(theme().accent, 0.8));
    painter.setBrush(withAlpha(theme().accent, 0.22));
    painter.drawRoundedRect(strip(axis().view(), area().top() + 0.5, area().height() - 1), 4, 4);
}

Drag OverviewRow::press(QPointF point, Qt::KeyboardModifiers /*modifiers*/) {
    const double time = timeAt(point.x());
    const double length = axis().view().length();
    const double grip = axis().view().contains(time) ? time - axis().view().start : length / 2;
    const auto viewAt = [this, grip, length](double x) {
        return TimeRange{timeAt(x) - grip, timeAt(x) - grip + length};
    };
    return {[this, viewAt](double x, Qt::KeyboardModifiers /*held*/) { axis().jumpTo(viewAt(x)); },
            [this, viewAt, time, point](bool moved) {
                if (moved)
                    return;
                axis().glideTo(viewAt(point.x()));
                bench().cursor.clearSelection();
                bench().cursor.seek(time);
            }};
}

} // namespace chordline::ui
