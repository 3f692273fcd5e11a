#pragma once

#include "ui/support/action_table.h"
#include "ui/timeline/time_axis.h"
#include "ui/workbench.h"

#include <QPainter>

namespace chordline::ui {

/// What happens from a mouse press until the release.
struct Drag {
    std::function<void(double x, Qt::KeyboardModifiers)> move = {};
    /// `moved` is false for a click.
    std::function<void(bool moved)> release = {};
};

struct RowContext {
    Workbench& bench;
    TimeAxis& axis;
    const ActionTable& actions;
};

/// One horizontal band of the timeline. It paints and handles the mouse against the shared time axis.
class Row {
public:
    explicit Row(const RowContext& context)
        : m_bench(context.bench), m_axis(context.axis), m_actions(context.actions) {}
    virtual ~Row() = default;
    Q_DISABLE_COPY_MOVE(Row)

    struct Height {
        int least;
        /// Its share of the spare height, and the most that it takes.
        int stretch = 0;
        int most = 0;
        int gapBelow = 6;
    };

    virtual Height height() const = 0;
    virtual QString title() const = 0;
    virtual QString subtitle() const { return {}; }
    virtual bool isCurrent() const { return false; }
    virtual void paint(QPainter& painter) const = 0;
    /// Where the row draws the playhead.
    virtual double playheadX() const { return m_axis.xAt(m_bench.cursor.time()); }

    /// By default a click seeks, and a drag selects a range.
    virtual Drag press(QPointF point, Qt::KeyboardModifiers modifiers);
    virtual void doubleClick(QPointF /*point*/) {}
    virtual void pressTitle() {}
    virtual bool hasHandleAt(QPointF /*point*/) const { return false; }
    virtual QString toolTipAt(QPointF /*point*/) const { return {}; }
    virtual void fillMenu(QMenu& /*menu*/, QPointF /*point*/) {}

    /// The part right of the titles.
    const QRectF& area() const { return m_area; }
    void setArea(const QRectF& area) { m_area = area; }

protected:
    static constexpr double handleReach = 5;

    Workbench& bench() const { return m_bench; }
    TimeAxis& axis() const { return m_axis; }
    const Project& project() const { return m_bench.project(); }
    QAction* action(const char* id) const { return m_actions[id]; }
    /// An empty id is a separator.
    void addActions(QMenu& menu, std::initializer_list<const char*> ids) const;

    /// Cut off a little outside the row, so that coordinates stay small at any zoom.
    QRectF rectOf(TimeRange range) const;
    /// Snapped, unless Shift is held.
    double snappedTimeAt(double x, Qt::KeyboardModifiers modifiers) const;
    /// Previews the change for each place that is dragged to, and makes it one undo step on release.
    Drag editingDrag(const QString& text,
                     const std::function<void(Project&, double x, Qt::KeyboardModifiers)>& change) const;
    void paintMessage(QPainter& painter, const QString& text) const;

private:
    Workbench& m_bench;
    TimeAxis& m_axis;
    const ActionTable& m_actions;
    QRectF m_area;
};

} // namespace chordline::ui
