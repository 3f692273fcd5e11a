#pragma once

#include "core/harmony/chord_names.h"

namespace chordline {

/// Reads a Harte label, kept as it is, or an everyday name such as "em7/g", "CΔ" or "Bb6/9".
/// Throws Error with the reason when the text is neither.
Chord readChordName(const QString& text, NoteNaming naming = NoteNaming::English);

} // namespace chordline
