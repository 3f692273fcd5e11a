#include "ui/timeline/chord_row.h"

#include "core/timeline/edits.h"
#include "ui/support/names.h"
#include "ui/support/theme.h"
#include "ui/support/widgets.h"

namespace chordline::ui {
namespace {

constexpr double cornerRadius = 6;

} // namespace

QString ChordRow::subtitle() const {
    const Segments& segments = lane().segments;
    const auto checked =
        std::count_if(segments.begin(), segments.end(), [](const Segment& segment) { return segment.checked; });
    return segments.isEmpty() ? tr("empty") : tr("%1 of %2 checked").arg(checked).arg(segments.size());
}

void ChordRow::paint(QPainter& painter) const {
    paintGaps(painter);
    if (lane().segments.isEmpty() && !m_draft)
        paintMessage(painter, tr("Type a chord for the bar at the playhead; Tab moves on to the next bar"));
    double painted = -1;
    for (const Segment& segment : overlapping(lane().segments, axis().view())) {
        const QRectF box = rectOf(segment);
        if (box.width() >= 8) {
            paintSegment(painter, segment);
        } else if (box.right() >= painted + 1) {
            painter.fillRect(
                QRectF(box.topLeft(), QSizeF(std::max(1.0, box.width()), box.height())).adjusted(0, 1, 0, -1),
                theme().chordColour(segment.chord));
            painted = box.right();
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme().warning, 2, Qt::DotLine));
    if (bench().learner.lane() == m_lane)
        for (const TimeRange& change : overlapping(bench().learner.changes(), axis().view()))
            painter.drawRoundedRect(rectOf(change).adjusted(1, 1, -1, -1), cornerRadius, cornerRadius);
    if (bench().aligner.lane() == m_lane) {
        for (const TimeMap::Anchor pin : bench().aligner.pins().anchors)
            painter.fillRect(QRectF(axis().xAt(pin.to) - 2, area().top(), 4, area().height()), theme().warning);
    } else if (isCurrent()) {
        paintTarget(painter);
    }
}

void ChordRow::paintGaps(QPainter& painter) const {
    double left = area().left();
    const auto hatchUpTo = [&](double right) {
        if (right >= left + 1)
            painter.fillRect(QRectF(left, area().top() + 5, right - left, area().height() - 10),
                             QBrush(theme().raised, Qt::BDiagPattern));
    };
    for (const Segment& segment : overlapping(lane().segments, axis().view())) {
        hatchUpTo(axis().xAt(segment.start));
        left = axis().xAt(segment.end);
    }
    hatchUpTo(area().right());
}

void ChordRow::paintSegment(QPainter& painter, const Segment& segment) const {
    const QRectF box = rectOf(segment).adjusted(1, 1, -1, -1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().chordColour(segment.chord));
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
    const QRectF visible = box.intersected(area());
    paintName(painter, visible, bench().preferences.nameOf(segment.chord));
    if (visible.width() > 20)
        paintMarks(painter, visible, segment);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

const QList<ChordRow::Wording>& ChordRow::wordingsOf(const QString& name) const {
    QList<Wording>& wordings = m_wordings[name];
    if (!wordings.isEmpty())
        return wordings;
    // Smaller type, then the quality on a second line, then the root. A root without dots would read as major.
    const QString stacked = QString(name).replace(u':', QChar::LineSeparator);
    const QString root = name.left(name.size() > 1 && QStringView(u"b#♭♯").contains(name[1]) ? 2 : 1) + u'…';
    for (const auto& [size, words] : {std::pair{1.12, name}, {0.88, name}, {0.8, stacked}, {0.8, root}, {0.66, root}}) {
        Wording& wording =
            wordings.emplaceBack(Wording{scaledFont(size, QFont::DemiBold), QStaticText(words), size > 1 ? 12.0 : 3.0});
        wording.text.setTextFormat(Qt::PlainText);
        wording.text.prepare({}, wording.font);
    }
    return wordings;
}

void ChordRow::paintName(QPainter& painter, const QRectF& box, const QString& name) const {
    for (const auto& [font, text, margin] : wordingsOf(name)) {
        if (const QSizeF spare = box.size() - text.size(); spare.width() >= margin) {
            painter.setPen(theme().text);
            painter.setFont(font);
            painter.drawStaticText(box.topLeft() + QPointF(std::min(9.0, spare.width() / 2), spare.height() / 2 - 1),
                                   text);
            return;
        }
    }
}

void ChordRow::paintMarks(QPainter& painter, const QRectF& box, const Segment& segment) const {
    if (segment.checked) {
        const QPointF corner = box.topRight() + QPointF(-14, 9);
        painter.setPen(QPen(theme().text, 1.5));
        painter.drawPolyline(QPolygonF({corner, corner + QPointF(2.5, 3), corner + QPointF(8, -3)}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().text, 0.6));
    if (segment.confidence && !segment.isSettled())
        painter.drawRoundedRect(QRectF(box.left() + 6, box.bottom() - 7, (box.width() - 12) * *segment.confidence, 3),
                                1.5, 1.5);
    if (!segment.note.isEmpty())
        for (const double down : {5, 8, 11})
            painter.drawRect(QRectF(box.left() + 6, box.top() + down, down > 10 ? 5 : 8, 1.3));
    if (isCurrent() && bench().language.isSurprising(segment)) {
        const QPointF top(box.center().x(), box.top() + 3);
        painter.setBrush(theme().warning);
        painter.drawPolygon(QPolygonF({top, top + QPointF(5, 5), top + QPointF(0, 10), top + QPointF(-5, 5)}));
    }
    if (!belongsTo(segment.chord, project().vocabulary)) {
        const QRectF badge(box.right() - 17, box.bottom() - 17, 14, 14);
        painter.setBrush(theme().warning);
        painter.drawEllipse(badge);
        painter.setPen(theme().background);
        painter.setFont(scaledFont(0.8, QFont::Bold));
        painter.drawText(badge, Qt::AlignCenter, u"!"_qs);
    }
}

void ChordRow::paintTarget(QPainter& painter) const {
    const QRectF box = rectOf(bench().cursor.target()).adjusted(1, 1, -1, -1);
    if (box.width() <= 0)
        return;
    const bool previews = m_draft && !m_draft->text.isEmpty();
    const QColor outline = m_draft ? theme().accent : withAlpha(theme().text, bench().cursor.hasSelection() ? 1 : 0.45);
    painter.setPen(QPen(outline, 2));
    painter.setBrush(previews ? QBrush(m_draft->chord ? theme().chordColour(*m_draft->chord) : theme().raised)
                              : QBrush());
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
    if (previews)
        paintName(painter, box.intersected(area()),
                  m_draft->chord ? bench().preferences.nameOf(*m_draft->chord) : m_draft->text);
}

std::optional<double> ChordRow::boundaryAt(QPointF point) const {
    std::optional<double> found;
    double nearest = handleReach;
    for (const Segment& segment : overlapping(
             lane().segments, {axis().timeAt(point.x() - handleReach), axis().timeAt(point.x() + handleReach)})) {
        // The middle of a narrow chord must still select it.
        const double reach = std::min(nearest, segment.length() * axis().pixelsPerSecond() / 3);
        for (const double edge : {segment.start, segment.end}) {
            const double distance = std::abs(axis().xAt(edge) - point.x());
            if (segment.contains(axis().timeAt(point.x())) && distance > reach)
                continue;
            if (distance <= nearest) {
                nearest = distance;
                found = edge;
            }
        }
    }
    return found;
}

Drag ChordRow::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    bench().cursor.setLane(m_lane);
    const double time = axis().timeAt(point.x());
    const auto boundary = boundaryAt(point);
    if (bench().aligner.isActive())
        return aligningDrag(time, boundary);
    Drag drag = Row::press(point, modifiers);
    if (boundary)
        drag = editingDrag(tr("Move boundary"),
                           [this, from = *boundary](Project& edited, double x, Qt::KeyboardModifiers held) {
                               moveBoundary(edited.lanes[m_lane].segments, from, snappedTimeAt(x, held));
                           });
    drag.release = [this, time, modifiers, finish = drag.release](bool moved) {
        if (moved || modifiers.testFlag(Qt::ShiftModifier)) {
            finish(moved);
            return;
        }
        bench().cursor.selectChordAt(time);
        bench().cursor.seek(bench().cursor.target().start);
    };
    return drag;
}

Drag ChordRow::aligningDrag(double grip, std::optional<double> boundary) const {
    Aligner& aligner = bench().aligner;
    const auto latest = std::make_shared<std::function<void(bool)>>();
    return {[=, this, &aligner, from = aligner.alignment()](double x, Qt::KeyboardModifiers held) {
                *latest = [=, &aligner, snapped = snappedTimeAt(x, held), time = axis().timeAt(x)](bool final) {
                    if (boundary)
                        aligner.pin(from.map.inverse()(*boundary), snapped, final);
                    else
                        aligner.shift(from, time - grip, final);
                };
                (*latest)(false);
            },
            [latest](bool moved) {
                if (moved)
                    (*latest)(true);
            }};
}

void ChordRow::doubleClick(QPointF point) {
    action(point.x() < area().left() ? "renameLane" : "editLabel")->trigger();
}

QString ChordRow::toolTipAt(QPointF point) const {
    const auto index = indexAt(lane().segments, axis().timeAt(point.x()));
    if (!index)
        return tr("Not labelled yet");
    const Segment& segment = lane().segments[*index];
    QStringList lines{segment.chord.label() + u"  ·  "_qs + everydayName(segment.chord, bench().preferences.naming()),
                      clockText(segment.start) + u" – "_qs + clockText(segment.end) + u"  ·  "_qs +
                          segmentStatus(segment)};
    if (!belongsTo(segment.chord, project().vocabulary))
        lines << tr("Outside this project's vocabulary");
    if (isCurrent() && bench().language.isSurprising(segment))
        lines << tr("Surprising here: a slip, or a point of interest");
    if (!segment.note.isEmpty())
        lines << segment.note;
    return lines.join(u'\n');
}

void ChordRow::fillMenu(QMenu& menu, QPointF point) {
    Cursor& cursor = bench().cursor;
    cursor.setLane(m_lane);
    if (point.x() < area().left()) {
        addActions(menu, {"renameLane", "copyLane", "addLane", "", "laneUp", "laneDown", "hideLane", "removeLane", "",
                          "useAsReference", "align", "exportLane"});
        return;
    }
    const double time = axis().timeAt(point.x());
    if (!cursor.hasRange() || !cursor.target().contains(time))
        cursor.selectChordAt(time);
    const TimeRange target = cursor.target();
    ChordEditor& editor = bench().editor;
    for (const Alternative& alternative : editor.alternatives()) {
        const QString share =
            alternative.probability ? u"\t%1%"_qs.arg(qRound(100 * *alternative.probability)) : QString();
        menu.addAction(bench().preferences.nameOf(alternative.chord) + share,
                       [&editor, target, chord = alternative.chord] { editor.label(target, chord); });
    }
    menu.addSeparator();
    menu.addAction(tr("Split Here"), [&editor, time = cursor.snapped(time)] { editor.split(time); });
    addActions(menu, {"join", "remove", "", "pickChord", "confirm", "applyToRepeats", "playTarget"});
}

} // namespace chordline::ui
