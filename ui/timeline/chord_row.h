#pragma once

#include "ui/document/draft.h"
#include "ui/timeline/row.h"

#include <QStaticText>

namespace chordline::ui {

/// One lane of chords.
class ChordRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::ChordRow)

public:
    /// `draft` is what is being typed, which shows in the target as it is understood.
    ChordRow(const RowContext& context, int lane, const std::optional<Draft>& draft)
        : Row(context), m_lane(lane), m_draft(draft) {}

    Height height() const override { return {48, 1, 68, 8}; }
    QString title() const override { return lane().name; }
    QString subtitle() const override;
    bool isCurrent() const override { return bench().cursor.lane() == m_lane; }
    void paint(QPainter& painter) const override;
    Drag press(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void doubleClick(QPointF point) override;
    void pressTitle() override { bench().cursor.setLane(m_lane); }
    bool hasHandleAt(QPointF point) const override { return boundaryAt(point).has_value(); }
    QString toolTipAt(QPointF point) const override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    struct Wording {
        QFont font;
        QStaticText text;
        double margin;
    };

    /// Empty once it is gone, since the window can repaint before the rows have heard of that.
    const Lane& lane() const {
        static const Lane gone;
        return m_lane < project().lanes.size() ? project().lanes[m_lane] : gone;
    }
    std::optional<double> boundaryAt(QPointF point) const;
    /// Pins the boundary, or else shifts the whole lane.
    Drag aligningDrag(double grip, std::optional<double> boundary) const;
    /// Time that is not labelled is hatched, which N is not.
    void paintGaps(QPainter& painter) const;
    void paintSegment(QPainter& painter, const Segment& segment) const;
    void paintName(QPainter& painter, const QRectF& box, const QString& name) const;
    void paintMarks(QPainter& painter, const QRectF& box, const Segment& segment) const;
    void paintTarget(QPainter& painter) const;

    /// The ways to write a name, from the widest to the narrowest.
    const QList<Wording>& wordingsOf(const QString& name) const;

    /// Laying out text would take a fifth of each frame.
    mutable QHash<QString, QList<Wording>> m_wordings;
    int m_lane;
    const std::optional<Draft>& m_draft;
};

} // namespace chordline::ui
