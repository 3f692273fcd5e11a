#include "ui/timeline/sections_row.h"

#include "ui/support/names.h"
#include "ui/support/theme.h"

namespace chordline::ui {

void SectionsRow::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(0.85));
    for (const Section& section : overlapping(project().sections.value, axis().view())) {
        const QRectF box = rectOf(section).adjusted(1, 0, -1, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().sectionColour(section.name));
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(theme().text);
        if (const QRectF room = box.intersected(area()).adjusted(8, 0, -2, 0); room.width() > 8)
            painter.drawText(room, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(captionOf(section), Qt::ElideRight, int(room.width())));
    }
}

QString SectionsRow::captionOf(const Section& section) const {
    int place = 0;
    int count = 0;
    for (const Section& other : project().sections.value) {
        count += other.name == section.name ? 1 : 0;
        place = &other == &section ? count : place;
    }
    QString caption = count > 1 ? tr("%1 · %2 of %3").arg(section.name, QString::number(place), QString::number(count))
                                : section.name;
    for (const KeySpan& span : overlapping(project().keys.value, section))
        if (span.start > 0 && section.contains(span.start) && project().showsKeys())
            caption += tr(" · to %1").arg(keyName(span.key, bench().preferences.naming()));
    return caption;
}

std::optional<int> SectionsRow::startAt(QPointF point) const {
    const QList<Section>& sections = project().sections.value;
    const auto index = indexAt(sections, axis().timeAt(point.x() + handleReach));
    return index && *index > 0 && axis().xAt(sections[*index].start) >= point.x() - handleReach ? index : std::nullopt;
}

Drag SectionsRow::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    if (const auto index = startAt(point))
        return editingDrag(tr("Move section"),
                           [this, index = *index](Project& edited, double x, Qt::KeyboardModifiers held) {
                               if (index < edited.sections.value.size())
                                   moveSectionStart(edited.sections.edit(), index, snappedTimeAt(x, held));
                           });
    const auto index = indexAt(project().sections.value, axis().timeAt(point.x()));
    if (!index)
        return Row::press(point, modifiers);
    const TimeRange section = project().sections.value[*index];
    bench().cursor.selectRange(section.start, section.end);
    bench().cursor.seek(section.start);
    return {};
}

void SectionsRow::doubleClick(QPointF /*point*/) {
    action("nameSection")->trigger();
}

void SectionsRow::fillMenu(QMenu& menu, QPointF point) {
    bench().cursor.seek(project().grid.value.barAt(axis().timeAt(point.x())).start);
    addActions(menu, {"nameSection", "removeSection", "", "setKey"});
}

} // namespace chordline::ui
