#pragma once

#include "core/harmony/chord_names.h"

namespace chordline {

/// Chords whose everyday name or Harte label starts with the text: first what the text means as it stands, then those
/// among `likely`, in their order, then other qualities and inversions.
std::vector<Chord> completeChordName(const QString& text, NoteNaming naming, const std::vector<Chord>& likely,
                                     int count);

} // namespace chordline
