#pragma once

#include "ui/document/draft.h"
#include "ui/timeline/row.h"

#include <QWidget>

namespace chordline::ui {

/// Stacks the rows on one time axis, and hands each its part of the mouse. Rows that have stopped changing are kept
/// as a picture, so that the moving playhead costs almost nothing.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView(Workbench& bench, const ActionTable& actions);

    TimeAxis& axis() { return m_axis; }
    /// The first row with this title.
    const Row* row(const QString& title) const;
    void showDraft(const std::optional<Draft>& draft);

signals:
    /// A key that begins a chord name was pressed.
    void typed(const QString& text);
    void currentRowAt(int y);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void updateRows();
    void layOutRows();
    void invalidate();
    void paintRows(QPainter& painter) const;
    const QPixmap& cachedRows();
    void movePlayhead();
    QRegion playheadRegion() const;
    Row* rowAt(double y) const;
    void abandonDrag();

    Workbench& m_bench;
    const ActionTable& m_actions;
    TimeAxis m_axis;
    std::optional<Draft> m_draft;
    std::vector<std::unique_ptr<Row>> m_rows;
    /// What the rows were built for: whether chroma and pitch show, the reference lane, then the lanes that show.
    QList<int> m_plan;
    QPixmap m_cache;
    bool m_changed = true;
    QRegion m_playhead;
    double m_lastTime = 0;
    Drag m_drag;
    QPointF m_pressPoint;
    bool m_dragged = false;
};

} // namespace chordline::ui
