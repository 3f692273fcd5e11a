#pragma once

#include "core/features/onsets.h"
#include "core/network/network.h"
#include "core/support/model.h"

namespace chordline {

/// The rhythm network's outputs for each frame of onsets, as log odds.
struct RhythmOutput {
    static constexpr int beat = 0;
    /// Given that there is a beat.
    static constexpr int downbeat = 1;
    /// Beats divide in three.
    static constexpr int compound = 2;
    /// Bars have three beats.
    static constexpr int triple = 3;
    /// From here on, scores of how long a beat is.
    static constexpr int period = 4;
    static constexpr int periodCount = 28;
    static constexpr int width = period + periodCount;

    /// The place, not rounded, of a beat of this many seconds among the period scores.
    static double periodIndex(double seconds);
};

Network rhythmNetwork(const Model& model);
Matrix hearRhythm(const Model& model, const Onsets& onsets, const Progress& progress = {});

} // namespace chordline
