#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// The whole song, with the part in view framed. Dragging moves the frame.
class OverviewRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::OverviewRow)

public:
    using Row::Row;

    Height height() const override { return {42, 0, 0, 10}; }
    QString title() const override { return tr("Whole song"); }
    void paint(QPainter& painter) const override;
    double playheadX() const override { return xAt(bench().cursor.time()); }
    Drag press(QPointF point, Qt::KeyboardModifiers modifiers) override;

private:
    double xAt(double time) const { return area().left() + area().width() * time / axis().duration(); }
    double timeAt(double x) const { return axis().duration() * (x - area().left()) / area().width(); }
};

} // namespace chordline::ui
