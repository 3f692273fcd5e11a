#pragma once

#include "core/recognition/evidence.h"
#include "core/timeline/structure.h"

namespace chordline {

/// The keys of a song, without gaps; none when it has no chords. The network hears the tonic itself; for the other
/// models it is inferred from the chords.
QList<KeySpan> findKeys(const Evidence& evidence, const Segments& chords);

/// Spells the root of each recognised, unchecked chord to suit its key.
void spellInKeys(Segments& chords, const QList<KeySpan>& keys);

} // namespace chordline
