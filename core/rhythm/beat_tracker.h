#pragma once

#include "core/features/onsets.h"
#include "core/timeline/beat_grid.h"

namespace chordline {

/// Beats with what was heard at each, before they are grouped into bars.
struct HeardBeats {
    QList<double> times;
    /// From 0 to 1: how clearly each beat was heard.
    std::vector<float> strengths;
    /// Log odds, for each beat, of being a downbeat and of lying in a bar of three.
    std::vector<float> downbeats;
    std::vector<float> triples;
    bool compound = false;
};

/// The best sequence of beats through the rhythm network's output, with a tempo that may drift or jump.
/// There are none before the music starts or after it ends.
HeardBeats trackBeats(const Matrix& rhythm, const Onsets& onsets);

} // namespace chordline
