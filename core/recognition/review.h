#pragma once

#include "core/timeline/segment.h"

#include <vector>

namespace chordline {

/// The indices of a lane's unchecked machine labels, starting with the one whose answer would settle the most doubt:
/// its own, and that of the chords which the recogniser heard the same way.
std::vector<int> reviewOrder(const Segments& lane);

} // namespace chordline
