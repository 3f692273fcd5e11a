#pragma once

#include "core/timeline/beat_grid.h"

// Every edit keeps the beats rising and their places in the bar counted from 1.
namespace chordline {

/// Keeps every second beat, the first downbeat among them.
void halveTempo(BeatGrid& grid);
void doubleTempo(BeatGrid& grid);
/// Counts the whole song in bars of this length, from its first downbeat.
void setMetre(BeatGrid& grid, int beatsPerBar, bool compound);
/// Moves every bar line one beat later.
void shiftBarLines(BeatGrid& grid);
/// Starts a bar at the beat nearest to `time`, and counts on from there. In the first bar, earlier beats become a
/// pickup.
void startBarAt(BeatGrid& grid, double time);

/// The bar that gains or loses a beat changes its length, so that the other bar lines stay where they are.
void addBeat(BeatGrid& grid, double time);
void removeBeat(BeatGrid& grid, int beat);
/// No further than its neighbours.
void moveBeat(BeatGrid& grid, int beat, double time);
/// A beat tapped to the music. It replaces the beats since the previous tap, and one that lies just beside it.
void tapBeat(BeatGrid& grid, double time, std::optional<double> previousTap);

} // namespace chordline
