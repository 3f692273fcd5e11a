#pragma once

#include "ui/chart/practice.h"
#include "ui/drawing/chart_layout.h"

#include <QAbstractScrollArea>

namespace chordline::ui {

class CellEditor;

/// The chart on screen: click to seek, drag to loop, type to correct.
class ChartSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    ChartSheet(Workbench& bench, Practice& practice);

    /// In the viewport, after scrolling there.
    QPoint pointAt(double time);
    /// Of the chord at the playhead. Without letters, its name is offered for change.
    void correct(const QString& letters = {});
    void editCue();
    CellEditor& editor() { return *m_editor; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void follow();
    void reveal(const QRectF& box);
    QTransform toViewport() const;
    std::optional<double> timeAt(QPointF point) const;
    std::optional<std::pair<int, Cell>> cellAt(double time) const;

    Workbench& m_bench;
    Practice& m_practice;
    CellEditor* m_editor;
    ChartLayout m_layout;
    double m_scale = 1;
    int m_beat = -1;
    std::optional<int> m_pressedBar;
    QPoint m_pressedAt;
};

} // namespace chordline::ui
