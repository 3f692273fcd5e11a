#pragma once

#include "core/alignment/chord_fit.h"

namespace chordline {

/// Bends a straight alignment smoothly, by up to two seconds, to where the changes are heard.
TimeMap followDrift(const ChordFit& fit, const std::vector<LabelChange>& changes, const Alignment& line);

} // namespace chordline
