#pragma once

#include "core/audio/decoder.h"
#include "core/support/progress.h"

#include <vector>

namespace chordline {

constexpr double longestRecordingSeconds = 6 * 3600;

/// A recording as every analysis hears it: one channel, at a rate that keeps all that they use.
struct Signal {
    static constexpr int rate = 11025;

    std::vector<float> samples;
    /// From the count of frames decoded, in seconds.
    double duration = 0;
};

/// Sees each decoded block at its own rate, interleaved, in order, on any thread.
using BlockListener = std::function<void(std::span<const float>, const Decoder::Format&)>;

/// Throws Error when the file cannot be read, holds no sound or is longer than the limit.
Signal loadSignal(const QString& path, const Progress& progress = {}, const BlockListener& listener = {});

} // namespace chordline
