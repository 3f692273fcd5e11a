#pragma once

#include "core/support/matrix.h"
#include "core/timeline/segment.h"

namespace chordline {

enum class FeatureKind : std::uint8_t {
    /// Mauch and Dixon's NNLS chroma, 21.5 frames a second.
    Nnls,
    /// Ellis's instantaneous-frequency chroma, one frame a beat.
    BeatChroma,
};

/// Where each frame begins, in seconds, and last of all where the final one ends.
struct FrameTimes {
    std::vector<double> edges;

    int count() const { return edges.empty() ? 0 : int(edges.size()) - 1; }
    TimeRange range(int frame) const { return {edges[frame], edges[frame + 1]}; }
    /// The frame at this time, or the nearest one.
    int frameAt(double time) const;
    /// The frames [first, last) that lie mostly within the range; at least one, if there are any.
    std::pair<int, int> framesIn(TimeRange range) const;
};

struct Chroma {
    static constexpr int treble = 0;
    static constexpr int bass = 12;
    static constexpr int width = 24;

    FeatureKind kind = FeatureKind::Nnls;
    FrameTimes times;
    /// Twelve treble values from C, then twelve bass values from C.
    Matrix values;
    /// Some stored features have no bass band; it is then zero.
    bool hasBass = true;
    /// The tuning that the values assume, in cents above A = 440 Hz.
    std::optional<double> tuningCents;

    int frames() const { return values.rows(); }
    Chroma transposed(int semitones) const;
    /// The mean over each of other frames, weighted by overlap.
    Matrix averagedOver(const FrameTimes& other) const;
};

} // namespace chordline
