#pragma once

#include "core/recognition/likeness.h"
#include "core/timeline/edits.h"

namespace chordline {

/// The other passages that sound like this one, in any key, in order of time and without overlaps.
std::vector<Repeat> findRepeats(const SelfComparison& comparison, TimeRange passage, const Progress& progress = {});

} // namespace chordline
