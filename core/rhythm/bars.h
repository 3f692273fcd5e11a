#pragma once

#include "core/rhythm/beat_tracker.h"
#include "core/timeline/segment.h"

namespace chordline {

/// Groups beats into bars of three or four, or of two or four compound beats, from what was heard at each and from
/// where the chords change. A song may begin with a pickup, change its metre, and have an odd bar.
BeatGrid findBars(const HeardBeats& beats, const Segments& chords);

} // namespace chordline
