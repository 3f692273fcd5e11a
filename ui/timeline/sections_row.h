#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// The form of the song, and its changes of key.
class SectionsRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::SectionsRow)

public:
    using Row::Row;

    Height height() const override { return {22, 0, 0, 4}; }
    QString title() const override { return tr("Sections"); }
    void paint(QPainter& painter) const override;
    Drag press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void doubleClick(QPointF point) override;
    bool hasHandleAt(QPointF point) const override { return startAt(point).has_value(); }
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    std::optional<int> startAt(QPointF point) const;
    QString captionOf(const Section& section) const;
};

} // namespace chordline::ui
