#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// Where the compared lanes disagree, by kind.
class DifferenceRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::DifferenceRow)

public:
    using Row::Row;

    Height height() const override { return {18, 0, 0, 8}; }
    QString title() const override { return tr("Differences"); }
    void paint(QPainter& painter) const override;
    Drag press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    QString toolTipAt(QPointF point) const override;
};

} // namespace chordline::ui
