#pragma once

#include "core/audio/signal.h"
#include "core/features/chroma.h"

namespace chordline {

/// What the beat tracker listens to. Frame i is centred on i · frameSeconds.
struct Onsets {
    static constexpr int hop = 256;
    static constexpr double frameSeconds = double(hop) / Signal::rate;
    static constexpr int bands = 16;
    static constexpr int harmonyColumns = 8;
    static constexpr int width = 2 * bands + harmonyColumns;

    /// The rise in each band, the level in each band, then how much treble and bass harmony change, at four scales.
    Matrix values;
    /// Each frame's level in decibels relative to the loud passages of the recording.
    std::vector<float> decibels;
};

/// `chroma` is the NNLS chroma of the same signal.
Onsets findOnsets(const Signal& signal, const Chroma& chroma, const Progress& progress = {});

} // namespace chordline
