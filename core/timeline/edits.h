#pragma once

#include "core/timeline/beat_grid.h"
#include "core/timeline/segment.h"

#include <functional>

// Every edit keeps a lane in order and free of overlaps. One that cannot be made leaves the lane as it is.
namespace chordline {

/// No edit makes a segment shorter than this, in seconds.
constexpr double shortestSegment = 0.005;

/// The parts of the segments that lie within a range.
Segments excerpt(const Segments& lane, TimeRange range);
/// Leaves the range unlabelled.
void clearRange(Segments& lane, TimeRange range);
/// Puts the segments, which are in order, in place of whatever was under them.
void overwrite(Segments& lane, const Segments& segments);
/// Labels a range as a person's typed and checked work. It takes over the notes of the segments that start in it.
void setLabel(Segments& lane, TimeRange range, const Chord& chord);

void splitAt(Segments& lane, double time);
/// The first segment that the range touches grows to the end of the last.
void joinRange(Segments& lane, TimeRange range);
/// Moves the boundary at `from`, for both neighbours if they touch, no further than their other ends.
/// Returns where it went.
double moveBoundary(Segments& lane, double from, double to);
/// Moves the boundaries within a range to the nearest multiple of `step` beats. Segments that shrink to nothing go.
void quantise(Segments& lane, TimeRange range, const BeatGrid& grid, double step);

/// Splits at both ends of the range, and changes each segment between them.
void changeRange(Segments& lane, TimeRange range, const std::function<void(Segment&)>& change);
void transposeRange(Segments& lane, TimeRange range, int semitones);
/// Relabels, within a range, every chord that sounds like `from`, and returns how many there were.
int replaceChord(Segments& lane, TimeRange range, const Chord& from, const Chord& to);

/// A passage with its times in beats from its start, so that it fits wherever it is pasted.
Segments copyInBeats(const Segments& lane, TimeRange range, const BeatGrid& grid);
/// Returns the time that it covered. Nothing is written past `duration`.
TimeRange pasteInBeats(Segments& lane, const Segments& passage, double time, const BeatGrid& grid, double duration);

/// A passage that sounds like another, in the same key or in one this many semitones higher.
struct Repeat {
    TimeRange range;
    int semitones = 0;
};
/// Copies a passage's chords and boundaries onto a repeat, around whatever a person has settled there.
void applyToRepeat(Segments& lane, TimeRange passage, const Repeat& repeat, const BeatGrid& grid);

/// Replaces what holds no person's work with the recogniser's chords. Unlabelled time stays unlabelled.
void refreshRecognised(Segments& lane, const Segments& recognised);
/// Each label once, the one that lasts longest in all first.
std::vector<Chord> chordsByDuration(const Segments& lane);
int countUnchecked(const Segments& lane);
Segments withUncheckedAsUnknown(Segments lane);
/// Scorers read a gap as the chord before it, so unlabelled time between chords is written as X.
Segments withGapsAsUnknown(const Segments& lane);
/// The segments of `after` whose time mostly had another chord before.
QList<TimeRange> relabelledRanges(const Segments& before, const Segments& after);

} // namespace chordline
