#include "ui/timeline/row.h"

#include "ui/support/theme.h"

namespace chordline::ui {

Drag Row::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    const double time = m_axis.timeAt(point.x());
    return {[this, time](double x, Qt::KeyboardModifiers held) {
                m_bench.cursor.selectRange(snappedTimeAt(m_axis.xAt(time), held), snappedTimeAt(x, held));
            },
            [this, time, modifiers](bool moved) {
                Cursor& cursor = m_bench.cursor;
                if (moved) {
                    if (!m_bench.player.isPlaying())
                        cursor.seek(cursor.target().start);
                } else if (modifiers.testFlag(Qt::ShiftModifier)) {
                    cursor.extendTo(cursor.snapped(time));
                } else {
                    cursor.clearSelection();
                    cursor.seek(time);
                }
            }};
}

void Row::addActions(QMenu& menu, std::initializer_list<const char*> ids) const {
    for (const char* id : ids) {
        if (*id == '\0')
            menu.addSeparator();
        else
            menu.addAction(m_actions[id]);
    }
}

QRectF Row::rectOf(TimeRange range) const {
    constexpr double margin = 20;
    return {QPointF(std::max(m_axis.xAt(range.start), m_area.left() - margin), m_area.top()),
            QPointF(std::min(m_axis.xAt(range.end), m_area.right() + margin), m_area.bottom())};
}

double Row::snappedTimeAt(double x, Qt::KeyboardModifiers modifiers) const {
    const double time = std::clamp(m_axis.timeAt(x), 0.0, project().duration());
    return modifiers.testFlag(Qt::ShiftModifier) ? time : m_bench.cursor.snapped(time);
}

Drag Row::editingDrag(const QString& text,
                      const std::function<void(Project&, double, Qt::KeyboardModifiers)>& change) const {
    Document& document = m_bench.document;
    const auto latest = std::make_shared<Document::Change>();
    return {[&document, latest, change](double x, Qt::KeyboardModifiers modifiers) {
                *latest = [=](Project& edited) { change(edited, x, modifiers); };
                document.preview(*latest);
            },
            [&document, latest, text](bool moved) {
                if (moved)
                    document.edit(text, *latest);
            }};
}

void Row::paintMessage(QPainter& painter, const QString& text) const {
    painter.setPen(theme().dimText);
    painter.drawText(m_area, Qt::AlignCenter, text);
}

} // namespace chordline::ui
