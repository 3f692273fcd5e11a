#pragma once

#include "core/audio/signal.h"
#include "core/features/chroma.h"

namespace chordline {

struct BeatChromaOptions {
    bool whiten = true;
    /// May lie beyond ±50 cents. Without one, it is estimated.
    std::optional<double> tuningCents;
};

/// Ellis's instantaneous-frequency chroma around 400 Hz and 100 Hz, averaged over the beats of his tracker.
Chroma beatChroma(const Signal& signal, const BeatChromaOptions& options = {}, const Progress& progress = {});

/// The last beat lasts as long as the one before it.
FrameTimes beatFrameTimes(std::vector<double> beats);

} // namespace chordline
