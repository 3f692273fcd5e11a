#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// Bar numbers and beat ticks, or clock times without a grid. Ticks can be dragged.
class RulerRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::RulerRow)

public:
    using Row::Row;

    Height height() const override { return {24, 0, 0, 0}; }
    QString title() const override { return project().grid.value.isEmpty() ? tr("Time") : tr("Bars"); }
    void paint(QPainter& painter) const override;
    Drag press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void doubleClick(QPointF point) override;
    bool hasHandleAt(QPointF point) const override { return beatAt(point).has_value(); }
    QString toolTipAt(QPointF point) const override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    std::optional<int> beatAt(QPointF point) const;
    void paintMark(QPainter& painter, double time, const QString& text) const;
    void paintBars(QPainter& painter) const;
    void paintClock(QPainter& painter) const;
};

} // namespace chordline::ui
