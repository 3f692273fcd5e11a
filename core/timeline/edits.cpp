#include "core/timeline/edits.h"

#include <QHash>

#include <algorithm>

namespace chordline {
namespace {

void appendPart(Segments& lane, Segment segment, TimeRange range) {
    const bool whole = range.start <= segment.start && range.end >= segment.end;
    segment.start = std::max(segment.start, range.start);
    segment.end = std::min(segment.end, range.end);
    if (whole || segment.length() >= timeTolerance)
        lane << segment;
}

void markAsTyped(Segment& segment, const Chord& chord) {
    segment.chord = chord;
    segment.origin = Origin::Typed;
    segment.checked = true;
    segment.confidence.reset();
}

/// The lane without whatever lies in the ranges, which are in order.
template <typename Ranges>
Segments without(const Segments& lane, const Ranges& ranges) {
    Segments rest;
    for (const Segment& segment : lane) {
        double from = segment.start;
        for (const TimeRange& range : overlapping(ranges, segment)) {
            appendPart(rest, segment, {from, range.start});
            from = range.end;
        }
        appendPart(rest, segment, {from, segment.end});
    }
    return rest;
}

} // namespace

Segments excerpt(const Segments& lane, TimeRange range) {
    Segments parts;
    for (const Segment& segment : overlapping(lane, range))
        appendPart(parts, segment, range);
    return parts;
}

void clearRange(Segments& lane, TimeRange range) {
    if (range.length() > 0)
        lane = without(lane, QList{range});
}

void overwrite(Segments& lane, const Segments& segments) {
    const Segments rest = without(lane, segments);
    Segments merged;
    std::ranges::merge(rest, segments, std::back_inserter(merged),
                       [](const Segment& a, const Segment& b) { return a.start < b.start; });
    lane = merged;
}

void setLabel(Segments& lane, TimeRange range, const Chord& chord) {
    if (range.length() < timeTolerance)
        return;
    Segment segment(range, chord);
    markAsTyped(segment, chord);
    for (const Segment& old : overlapping(lane, range))
        if (!old.note.isEmpty() && range.contains(old.start))
            segment.note += (segment.note.isEmpty() ? QString() : u"; "_qs) + old.note;
    overwrite(lane, {segment});
}

void splitAt(Segments& lane, double time) {
    const auto index = indexAt(lane, time);
    if (!index || time - lane.at(*index).start < shortestSegment || lane.at(*index).end - time < shortestSegment)
        return;
    lane[*index].adjusted = true;
    Segment second = lane[*index];
    lane[*index].end = second.start = time;
    second.note.clear();
    lane.insert(*index + 1, second);
}

void joinRange(Segments& lane, TimeRange range) {
    const auto parts = overlapping(lane, range);
    if (parts.size() < 2)
        return;
    Segment joined = parts.front();
    joined.end = parts.back().end;
    joined.adjusted = true;
    for (const Segment& part : parts.subspan(1))
        if (!part.note.isEmpty())
            joined.note += (joined.note.isEmpty() ? QString() : u"; "_qs) + part.note;
    overwrite(lane, {joined});
}

double moveBoundary(Segments& lane, double from, double to) {
    const int next = firstEndingAfter(lane, from + 1e-9);
    const bool endsHere = next > 0 && std::abs(lane.at(next - 1).end - from) < timeTolerance;
    const bool startsHere = next < lane.size() && std::abs(lane.at(next).start - from) < timeTolerance;
    const double earliest =
        endsHere ? lane.at(next - 1).start + shortestSegment : (next > 0 ? lane.at(next - 1).end : 0);
    const double latest = startsHere ? lane.at(next).end - shortestSegment
                                     : (next < lane.size() ? lane.at(next).start : std::max(to, earliest));
    if ((!endsHere && !startsHere) || earliest > latest || std::clamp(to, earliest, latest) == from)
        return from;
    to = std::clamp(to, earliest, latest);
    if (endsHere) {
        lane[next - 1].end = to;
        lane[next - 1].adjusted = true;
    }
    if (startsHere) {
        lane[next].start = to;
        lane[next].adjusted = true;
    }
    return to;
}

void quantise(Segments& lane, TimeRange range, const BeatGrid& grid, double step) {
    if (lane.isEmpty())
        return;
    const double end = lane.last().end;
    const auto place = [&](double time) {
        const bool inside = time > 0 && time < end && time >= range.start && time <= range.end;
        return inside ? std::clamp(grid.snapped(time, step), 0.0, end) : time;
    };
    Segments placed;
    for (Segment segment : std::as_const(lane)) {
        const TimeRange moved{std::max(place(segment.start), placed.isEmpty() ? 0 : placed.last().end),
                              place(segment.end)};
        const bool changed = moved != static_cast<const TimeRange&>(segment);
        segment.adjusted = segment.adjusted || changed;
        static_cast<TimeRange&>(segment) = moved;
        if (!changed || moved.length() >= shortestSegment)
            placed << segment;
    }
    lane = placed;
}

void changeRange(Segments& lane, TimeRange range, const std::function<void(Segment&)>& change) {
    Segments parts = excerpt(lane, range);
    for (Segment& part : parts)
        change(part);
    overwrite(lane, parts);
}

void transposeRange(Segments& lane, TimeRange range, int semitones) {
    changeRange(lane, range, [&](Segment& segment) {
        if (!segment.chord.isPitched())
            return;
        segment.chord = segment.chord.transposed(semitones);
        if (segment.chord.root.fifths < -6 || segment.chord.root.fifths > 10)
            segment.chord.root = Note::fromPitchClass(segment.chord.root.pitchClass());
        segment.adjusted = true;
        segment.confidence.reset();
    });
}

int replaceChord(Segments& lane, TimeRange range, const Chord& from, const Chord& to) {
    Segments found = excerpt(lane, range);
    found.removeIf([&](const Segment& segment) { return !segment.chord.soundsLike(from); });
    for (Segment& segment : found)
        markAsTyped(segment, to);
    overwrite(lane, found);
    return int(found.size());
}

Segments copyInBeats(const Segments& lane, TimeRange range, const BeatGrid& grid) {
    Segments passage = excerpt(lane, range);
    const double origin = grid.beatAt(range.start);
    for (Segment& segment : passage)
        static_cast<TimeRange&>(segment) = {grid.beatAt(segment.start) - origin, grid.beatAt(segment.end) - origin};
    return passage;
}

TimeRange pasteInBeats(Segments& lane, const Segments& passage, double time, const BeatGrid& grid, double duration) {
    const double origin = grid.beatAt(time);
    Segments placed;
    for (Segment segment : passage) {
        static_cast<TimeRange&>(segment) = {grid.timeAt(origin + segment.start), grid.timeAt(origin + segment.end)};
        segment.adjusted = true;
        segment.confidence.reset();
        appendPart(placed, segment, {0, duration});
    }
    if (placed.isEmpty())
        return {time, time};
    if (std::abs(placed.first().start - time) < timeTolerance / 2)
        placed.first().start = time;
    overwrite(lane, placed);
    return {time, placed.last().end};
}

void applyToRepeat(Segments& lane, TimeRange passage, const Repeat& repeat, const BeatGrid& grid) {
    // Beat for beat where the two have the same beats, which follows a tempo that drifts; otherwise second for second.
    const double beatShift = grid.beatAt(repeat.range.start) - grid.beatAt(passage.start);
    const auto byBeats = [&](double time) { return grid.timeAt(grid.beatAt(time) + std::round(beatShift)); };
    const bool onGrid = grid.size() > 1 && std::abs(byBeats(passage.start) - repeat.range.start) < 0.2 &&
                        std::abs(byBeats(passage.end) - repeat.range.end) < 0.2 + 0.03 * passage.length();
    const auto moved = [&](double time) { return onGrid ? byBeats(time) : time + repeat.range.start - passage.start; };
    Segments copies;
    for (Segment segment : excerpt(lane, passage)) {
        static_cast<TimeRange&>(segment) = {moved(segment.start), moved(segment.end)};
        segment.chord = segment.chord.transposed(repeat.semitones);
        segment.adjusted = true;
        segment.note.clear();
        appendPart(copies, segment, {0, std::max(lane.last().end, repeat.range.end)});
    }
    Segments kept = lane;
    kept.removeIf([](const Segment& segment) { return !segment.isSettled() && segment.note.isEmpty(); });
    overwrite(lane, without(copies, kept));
}

void refreshRecognised(Segments& lane, const Segments& recognised) {
    Segments refreshed;
    for (auto segment = lane.cbegin(); segment != lane.cend();) {
        if (segment->isProtected()) {
            refreshed << *segment++;
            continue;
        }
        TimeRange open = *segment;
        for (++segment; segment != lane.cend() && !segment->isProtected() && segment->start == open.end; ++segment)
            open.end = segment->end;
        Segments parts = excerpt(recognised, open);
        // A boundary that a person moved would otherwise leave a splinter of the neighbouring chord beside it.
        constexpr double splinter = 0.15;
        if (parts.size() > 1 && parts.first().length() < splinter && open.start > 0)
            parts.removeFirst();
        if (parts.size() > 1 && parts.last().length() < splinter && open.end < recognised.last().end)
            parts.removeLast();
        if (parts.isEmpty())
            parts = excerpt(lane, open);
        if (!parts.isEmpty()) {
            parts.first().start = open.start;
            parts.last().end = open.end;
        }
        refreshed << parts;
    }
    lane = refreshed;
}

std::vector<Chord> chordsByDuration(const Segments& lane) {
    QHash<QString, double> seconds;
    std::vector<Chord> chords;
    for (const Segment& segment : lane) {
        double& total = seconds[segment.chord.label()];
        if (total == 0)
            chords.push_back(segment.chord);
        total += segment.length();
    }
    std::ranges::stable_sort(chords,
                             [&](const Chord& a, const Chord& b) { return seconds[a.label()] > seconds[b.label()]; });
    return chords;
}

int countUnchecked(const Segments& lane) {
    return int(std::count_if(lane.begin(), lane.end(), [](const Segment& segment) { return !segment.isSettled(); }));
}

Segments withUncheckedAsUnknown(Segments lane) {
    for (Segment& segment : lane)
        if (!segment.isSettled())
            segment.chord = Chord::unknown();
    return lane;
}

Segments withGapsAsUnknown(const Segments& lane) {
    Segments filled;
    for (const Segment& segment : lane) {
        if (!filled.isEmpty() && segment.start - filled.last().end >= timeTolerance)
            filled.emplace_back(TimeRange{filled.last().end, segment.start}, Chord::unknown());
        else if (!filled.isEmpty())
            filled.last().end = segment.start;
        filled << segment;
    }
    return filled;
}

QList<TimeRange> relabelledRanges(const Segments& before, const Segments& after) {
    QList<TimeRange> ranges;
    for (const Segment& segment : after) {
        double unchanged = 0;
        for (const Segment& old : overlapping(before, segment))
            unchanged += old.chord.soundsLike(segment.chord) ? old.overlap(segment) : 0;
        if (unchanged < 0.6 * segment.length())
            ranges << segment;
    }
    return ranges;
}

} // namespace chordline
