#include "ui/timeline/ruler_row.h"

#include "core/support/statistics.h"
#include "core/timeline/grid_edits.h"
#include "ui/support/theme.h"
#include "ui/support/widgets.h"

namespace chordline::ui {

void RulerRow::paint(QPainter& painter) const {
    if (const auto& loop = bench().player.loop())
        painter.fillRect(rectOf(*loop), withAlpha(theme().warning, 0.3));
    painter.setFont(scaledFont(0.85));
    painter.setPen(theme().dimText);
    if (project().grid.value.isEmpty())
        paintClock(painter);
    else
        paintBars(painter);
}

void RulerRow::paintMark(QPainter& painter, double time, const QString& text) const {
    const double x = std::floor(axis().xAt(time));
    const double height = text.isEmpty() ? 6 : area().height() - 4;
    painter.fillRect(QRectF(x, area().bottom() - height, 1, height), withAlpha(theme().dimText, 0.6));
    painter.drawText(QPointF(x + 5, area().bottom() - 8), text);
}

void RulerRow::paintBars(QPainter& painter) const {
    const BeatGrid& grid = project().grid.value;
    const QList<int> bars = grid.barNumbers();
    const int first = std::max(0, indexAtOrBefore(grid.times, axis().view().start) - 4);
    const int last = indexAtOrBefore(grid.times, axis().view().end);
    const double spacing = area().width() / std::max(1, last - first);
    const auto every = int(std::bit_ceil(unsigned(12 / spacing) + 1));
    for (int beat = first; beat <= last; ++beat) {
        const bool numbered = grid.positions[beat] == 1 && (bars[beat] - 1) % every == 0;
        if (numbered || spacing > 7)
            paintMark(painter, grid.times[beat], numbered ? QString::number(bars[beat]) : QString());
    }
}

void RulerRow::paintClock(QPainter& painter) const {
    double step = 3600;
    for (const double finer : {900.0, 300.0, 60.0, 30.0, 10.0, 5.0, 2.0, 1.0, 0.5, 0.1})
        step = finer * axis().pixelsPerSecond() > 70 ? finer : step;
    for (auto mark = int(axis().view().start / step); mark * step < axis().view().end; ++mark)
        paintMark(painter, mark * step, clockText(mark * step, step < 1 ? 1 : 0));
}

std::optional<int> RulerRow::beatAt(QPointF point) const {
    const BeatGrid& grid = project().grid.value;
    if (grid.isEmpty())
        return std::nullopt;
    const int beat = indexOfNearest(grid.times, axis().timeAt(point.x()));
    const bool roomy = (grid.timeAt(beat + 1) - grid.times[beat]) * axis().pixelsPerSecond() > 2.5 * handleReach;
    return roomy && std::abs(axis().xAt(grid.times[beat]) - point.x()) <= handleReach ? std::optional(beat)
                                                                                      : std::nullopt;
}

Drag RulerRow::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    const auto beat = beatAt(point);
    if (!beat)
        return Row::press(point, modifiers);
    const double from = project().grid.value.times[*beat];
    Drag drag = editingDrag(tr("Move beat"), [this, from](Project& edited, double x, Qt::KeyboardModifiers /*held*/) {
        if (!edited.grid.value.isEmpty())
            moveBeat(edited.grid.edit(), indexOfNearest(edited.grid.value.times, from),
                     std::min(axis().timeAt(x), edited.duration()));
    });
    drag.release = [this, from, finish = drag.release](bool moved) {
        finish(moved);
        if (!moved) {
            bench().cursor.selectFrom(from);
            bench().cursor.seek(from);
        }
    };
    return drag;
}

void RulerRow::doubleClick(QPointF point) {
    action(beatAt(point) ? "removeBeat" : "addBeat")->trigger();
}

QString RulerRow::toolTipAt(QPointF point) const {
    return beatAt(point) ? tr("Drag to move this beat; double-click to remove it") : tr("Double-click to add a beat");
}

void RulerRow::fillMenu(QMenu& menu, QPointF point) {
    bench().cursor.seek(axis().timeAt(point.x()));
    addActions(menu, {"startBar", "shiftBars", "addBeat", "removeBeat", "", "halveTempo", "doubleTempo"});
}

} // namespace chordline::ui
