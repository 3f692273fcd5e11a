#include "ui/document/chord_editor.h"

#include "core/recognition/review.h"
#include "core/timeline/edits.h"

#include <algorithm>

namespace chordline::ui {

ChordEditor::ChordEditor(Document& document, Cursor& cursor, const Language& language)
    : m_document(document), m_cursor(cursor), m_language(language) {}

std::vector<Alternative> ChordEditor::alternatives() const {
    const Project& project = m_document.project();
    if (!m_document.hearing() || project.blind)
        return {};
    std::vector<Alternative> ranked = rankChords(m_document.hearing()->learner.choices(), m_cursor.target(), 5);
    const Key key = keyAt(project.keys.value, m_cursor.target().middle()).value_or(Key());
    for (Alternative& alternative : ranked)
        alternative.chord = key.spelled(alternative.chord);
    return ranked;
}

std::vector<Chord> ChordEditor::likelyChords() const {
    std::vector<Alternative> ranked = alternatives();
    for (const auto& [chord, probability] : m_language.whatFollows(40)) {
        const auto same =
            std::ranges::find_if(ranked, [&](const Alternative& heard) { return heard.chord.soundsLike(chord); });
        if (same == ranked.end())
            ranked.push_back({chord, probability / 2});
        else
            *same = {chord, same->probability.value_or(0.3) + probability / 2};
    }
    std::ranges::stable_sort(ranked, [](const Alternative& a, const Alternative& b) {
        return a.probability.value_or(0.3) > b.probability.value_or(0.3);
    });
    std::vector<Chord> chords(ranked.size());
    std::ranges::transform(ranked, chords.begin(), &Alternative::chord);
    const std::vector<Chord> used = chordsByDuration(m_cursor.segments());
    chords.insert(chords.end(), used.begin(), used.end());
    return chords;
}

void ChordEditor::label(TimeRange range, const Chord& chord, std::optional<double> holdFrom) {
    settle(tr("Label %1").arg(chord.label()), [&](Segments& lane) {
        if (holdFrom && *holdFrom < range.start && overlapping(lane, {*holdFrom, range.start}).empty())
            moveBoundary(lane, *holdFrom, range.start);
        setLabel(lane, range, chord);
    });
}

void ChordEditor::takeAlternative(int rank) {
    if (const auto ranked = alternatives(); rank < int(ranked.size()))
        label(m_cursor.target(), ranked[rank].chord);
}

void ChordEditor::setChecked(TimeRange range, bool checked) {
    settle(checked ? tr("Confirm") : tr("Mark as unchecked"),
           [&](Segments& lane) { changeRange(lane, range, [&](Segment& segment) { segment.checked = checked; }); });
}

void ChordEditor::confirmAndMoveOn() {
    setChecked(m_cursor.target(), true);
    m_cursor.stepChord(1);
}

void ChordEditor::setNote(TimeRange range, const QString& note) {
    edit(
        tr("Edit note"),
        [&](Segments& lane) {
            if (const auto index = indexAt(lane, range.middle()))
                lane[*index].note = note;
        },
        1 + int(range.start * 100));
}

void ChordEditor::goToNextUnchecked() {
    if (!goToNext([](const Segment& segment) { return !segment.checked; }))
        emit said(tr("Every chord in this lane is checked."));
}

void ChordEditor::goToMostDoubtful() {
    const Segments& lane = m_cursor.segments();
    if (!m_document.hearing() || m_document.project().blind || countUnchecked(lane) == 0) {
        goToNextUnchecked();
        return;
    }
    // Pressed again without an answer, it goes on down the list.
    const std::vector<int> order = reviewOrder(lane);
    const auto isCurrent = [&](int index) {
        return m_cursor.hasSelection() && lane[index].contains(m_cursor.target().middle());
    };
    const auto current = std::ranges::find_if(order, isCurrent);
    const bool goesOn = m_reviewed == m_cursor.target() && order.end() - current > 1;
    m_cursor.goToChord(lane[goesOn ? current[1] : order.front()].middle());
    m_reviewed = m_cursor.target();
}

void ChordEditor::goToNextSurprise() {
    if (!goToNext([&](const Segment& segment) { return m_language.isSurprising(segment); }))
        emit said(tr("No chord in this lane is surprising."));
}

void ChordEditor::split(double time) {
    edit(tr("Split"), [&](Segments& lane) { splitAt(lane, time); });
    m_cursor.selectFrom(time);
}

void ChordEditor::join() {
    TimeRange range = m_cursor.target();
    const int index = firstEndingAfter(m_cursor.segments(), range.start);
    if (!m_cursor.hasRange() && index == 0)
        return;
    edit(tr("Join"), [&](Segments& lane) {
        if (!m_cursor.hasRange())
            range.start = lane[index - 1].start;
        // Joined to unlabelled time, the chord before simply goes on.
        if (!m_cursor.segment() && index > 0)
            moveBoundary(lane, lane[index - 1].end, range.end);
        joinRange(lane, range);
    });
    m_cursor.selectChordAt(range.middle());
}

void ChordEditor::remove() {
    const TimeRange range = m_cursor.target();
    edit(tr("Remove labels"), [&](Segments& lane) { clearRange(lane, range); });
    m_cursor.selectRange(range.start, range.end);
}

void ChordEditor::nudge(bool end, int direction, bool fine) {
    const auto segment = m_cursor.segment();
    if (!segment)
        return;
    const double from = end ? segment->end : segment->start;
    const double to =
        std::min(fine ? from + 0.01 * direction : m_cursor.stepped(from, direction), m_document.project().duration());
    // A nudge stops short of the next boundary instead of squashing a chord flat.
    for (const Segment& passed : overlapping(m_cursor.segments(), {std::min(from, to), std::max(from, to)}))
        if (std::abs(to - from) > passed.length() - shortestSegment)
            return;
    double moved = from;
    edit(tr("Move boundary"), [&](Segments& lane) { moved = moveBoundary(lane, from, to); });
    m_cursor.selectChordAt((moved + (end ? segment->start : segment->end)) / 2);
}

void ChordEditor::transpose(int semitones) {
    edit(tr("Transpose"), [&](Segments& lane) { transposeRange(lane, m_cursor.target(), semitones); });
}

void ChordEditor::quantise() {
    edit(tr("Quantise"), [&](Segments& lane) {
        chordline::quantise(lane, rangeOrEverything(), m_document.grid(), m_cursor.snapStep().value_or(1));
    });
}

int ChordEditor::replace(const Chord& from, const Chord& to) {
    int count = 0;
    settle(tr("Replace %1").arg(from.label()),
           [&](Segments& lane) { count = replaceChord(lane, rangeOrEverything(), from, to); });
    return count;
}

bool ChordEditor::findNext(const Chord& chord) {
    return goToNext([&](const Segment& segment) { return segment.chord.soundsLike(chord); });
}

bool ChordEditor::goToNext(const std::function<bool(const Segment&)>& qualifies) {
    const Segments& lane = m_cursor.segments();
    const int first = firstEndingAfter(lane, m_cursor.target().end);
    for (int step = 0; step < lane.size(); ++step) {
        if (const Segment& segment = lane[(first + step) % lane.size()]; qualifies(segment)) {
            m_cursor.goToChord(segment.middle());
            return true;
        }
    }
    return false;
}

void ChordEditor::copy() {
    m_clipboard = copyInBeats(m_cursor.segments(), m_cursor.target(), m_document.grid());
    emit said(tr("Chords copied: %1").arg(m_clipboard.size()));
}

void ChordEditor::paste() {
    const double start = m_cursor.hasSelection() ? m_cursor.target().start : m_cursor.snapped(m_cursor.time());
    TimeRange pasted;
    settle(tr("Paste"), [&](Segments& lane) {
        pasted = pasteInBeats(lane, m_clipboard, start, m_document.grid(), m_document.project().duration());
    });
    // Pasting again then carries on from there.
    if (pasted.length() > 0) {
        m_cursor.selectFrom(pasted.end);
        emit m_cursor.navigated();
    }
}

void ChordEditor::edit(const QString& text, const std::function<void(Segments&)>& change, int series) {
    if (m_cursor.lane() >= 0)
        m_document.edit(text, [&](Project& project) { change(project.lanes[m_cursor.lane()].segments); }, series);
}

TimeRange ChordEditor::rangeOrEverything() const {
    return m_cursor.hasRange() ? m_cursor.target() : TimeRange{0, m_document.project().duration()};
}

void ChordEditor::settle(const QString& text, const std::function<void(Segments&)>& change) {
    const int before = m_document.revision();
    edit(text, change);
    if (m_document.revision() != before)
        emit settled(m_cursor.lane());
}

} // namespace chordline::ui
