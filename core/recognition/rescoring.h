#pragma once

#include "core/harmony/chord.h"
#include "core/language/triad_table.h"
#include "core/support/matrix.h"

namespace chordline {

/// Chooses again, with a beam search, among the few chords that fit each run of a path, now weighing the three changes
/// before it. `transitions` are the recogniser's own, if it has any.
std::vector<int> rescored(std::vector<int> path, const Matrix& scores, const std::vector<Chord>& chords,
                          ConstView transitions, const TriadTable& language, float weight);

} // namespace chordline
