#pragma once

#include "core/support/progress.h"

#include <span>
#include <vector>

namespace chordline {

constexpr int ellisBeatRate = 8000;

/// Beat times in seconds by Ellis's dynamic programming, with one tempo for the whole recording. Its prior is centred
/// on 240 a minute, so these beats are often quavers: they frame the beat chroma, and are not the grid that users see.
std::vector<double> trackEllisBeats(std::span<const float> samples, const Progress& progress = {});

} // namespace chordline
