#pragma once

#include "core/features/onsets.h"
#include "core/recognition/evidence.h"
#include "core/rhythm/beat_tracker.h"

// What the sound itself says about when chords start and stop. Chroma is blind to level, and blurs a third of a second.
namespace chordline {

/// Makes near-silence no chord, however tonal its last echo is.
void hushQuietFrames(Evidence& evidence, const Onsets& onsets);

/// Moves each change of chord to the beat or half beat beside it, where the beats were heard clearly, and otherwise to
/// a clear attack beside it.
void placeChanges(Segments& chords, const HeardBeats& beats, const Onsets& onsets);

} // namespace chordline
