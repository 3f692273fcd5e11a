#include "ui/timeline/waveform_row.h"

#include "core/support/statistics.h"
#include "ui/support/theme.h"
#include "ui/timeline/waveform_painting.h"

namespace chordline::ui {

void WaveformRow::paint(QPainter& painter) const {
    if (bench().cursor.hasSelection())
        painter.fillRect(rectOf(bench().cursor.target()),
                         withAlpha(theme().accent, bench().cursor.hasRange() ? 0.2 : 0.08));
    paintGrid(painter);
    const auto& recording = bench().document.recording();
    if (!recording)
        paintMessage(painter, tr("The recording is missing. File → Locate Recording finds it again."));
    else if (recording->waveform.isEmpty())
        paintMessage(painter, tr("A feature file has no sound of its own. Playing it sounds its chords."));
    else
        paintWaveform(painter, area().adjusted(0, 4, 0, -4), recording->waveform, axis().view(),
                      withAlpha(theme().accent, 0.42), theme().dark ? theme().accent.lighter(115) : theme().accent);
}

void WaveformRow::paintGrid(QPainter& painter) const {
    const BeatGrid& grid = project().grid.value;
    const int first = std::max(0, indexAtOrBefore(grid.times, axis().view().start));
    const int last = indexAtOrBefore(grid.times, axis().view().end);
    const double spacing = area().width() / std::max(1, last - first);
    for (int beat = first; beat <= last && spacing > 2; ++beat) {
        const bool downbeat = grid.positions[beat] == 1;
        if (!downbeat && spacing <= 7)
            continue;
        // A line, since Qt shares out even the thinnest tall rectangle among threads.
        const double x = std::floor(axis().xAt(grid.times[beat]));
        painter.setPen(withAlpha(theme().dimText, downbeat ? 0.6 : 0.2));
        painter.drawLine(QLineF(x, area().top(), x, area().bottom()));
    }
}

void WaveformRow::fillMenu(QMenu& menu, QPointF point) {
    if (const double time = axis().timeAt(point.x());
        !bench().cursor.hasRange() || !bench().cursor.target().contains(time)) {
        bench().cursor.clearSelection();
        bench().cursor.seek(time);
    }
    addActions(menu, {"playTarget", "loop", "zoomToSelection", "", "editLabel", "split", "", "startBar", "addBeat",
                      "removeBeat"});
}

} // namespace chordline::ui
