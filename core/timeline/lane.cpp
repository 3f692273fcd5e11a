#include "core/timeline/lane.h"

#include "core/timeline/edits.h"

#include <cmath>

namespace chordline {

Segments aligned(const Segments& segments, const Alignment& alignment) {
    // Rounding to nanoseconds lets a time come back exactly as it was written.
    const auto moved = [&](double time) { return std::max(0.0, std::round(alignment.map(time) * 1e9) / 1e9); };
    Segments result;
    for (Segment segment : segments) {
        static_cast<TimeRange&>(segment) = {moved(segment.start), moved(segment.end)};
        segment.chord = segment.chord.transposed(alignment.semitones);
        if (segment.length() > 0)
            result << segment;
    }
    return result;
}

Segments Lane::original() const {
    if (alignment == Alignment())
        return segments;
    Segments rest = aligned(segments, {alignment.map.inverse(), -alignment.semitones});
    if (cutOff.isEmpty())
        return rest;
    Segments whole = cutOff;
    // The chord that was cut in two at time zero is one again.
    const bool rejoins = !rest.isEmpty() && rest.first().chord.soundsLike(whole.last().chord) &&
                         rest.first().start < whole.last().end - 1e-8;
    if (rejoins)
        rest.first().start = whole.takeLast().start;
    overwrite(whole, rest);
    return whole;
}

void Lane::realign(const Alignment& wanted) {
    const Segments whole = original();
    const auto before = overlapping(whole, {0, wanted.map.inverse()(0)});
    cutOff = {before.begin(), before.end()};
    segments = aligned(whole, wanted);
    alignment = wanted;
}

} // namespace chordline
