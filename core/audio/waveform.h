#pragma once

#include "core/audio/signal.h"

namespace chordline {

/// Levels of a signal at every scale, so that drawing any stretch of it takes the same short time.
class Waveform {
public:
    struct Level {
        float peak = 0;
        float meanSquare = 0;
    };

    Waveform() = default;
    explicit Waveform(const Signal& signal);

    bool isEmpty() const { return m_scales.empty(); }
    /// Relative to the recording's highest peak.
    Level between(double start, double end) const;

private:
    static constexpr std::size_t finestBlock = 16;
    static constexpr std::size_t ratio = 4;

    std::vector<std::vector<Level>> m_scales;
};

} // namespace chordline
