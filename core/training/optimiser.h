#pragma once

#include "core/network/dense.h"

namespace chordline {

/// Momentum with orthogonalised steps (Muon) for the hidden matrices, and Adam for the rest.
struct Optimiser {
    std::vector<float> momentum;
    std::vector<float> squares;
    int steps = 0;

    explicit Optimiser(std::size_t weightCount) : momentum(weightCount), squares(weightCount) {}

    /// Clips `gradient` to unit length first. Weights shrink by rate · decay.
    void update(const Layout& layout, std::span<float> gradient, float rate, float decay, std::span<float> weights);
};

} // namespace chordline
