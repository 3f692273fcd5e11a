#pragma once

#include "core/support/progress.h"
#include "core/training/sequence.h"

namespace chordline {

struct SvmOptions {
    /// The paper's C, which is divided by the number of sequences.
    double cost = 100;
    /// Where each feature goes a semitone up, to learn as if from all twelve transpositions; empty for none.
    std::vector<int> transposition;
    /// The solver stops when the duality gap is at most this share of the objective. A closer optimum scores no
    /// better on held-out songs.
    double tolerance = 0.15;
    unsigned seed = 1;
    /// Receives the number of passes and the gap's share of the objective, whenever that is measured.
    std::function<void(int, double)> onPass;
};

struct SvmSolution {
    /// Laid out as SvmWeights says.
    std::vector<float> weights;
    int passes = 0;
    double objective = 0;
    double gap = 0;
};

/// Minimises |w|²/2 + C/n · Σ max over labellings of (wrong beats + their score - the true score), by block-coordinate
/// Frank-Wolfe with weighted averaging (Lacoste-Julien et al., 2013). The maximum is taken over runs of beats, each
/// starting from the true class of the beat before it.
SvmSolution solveStructuredSvm(const std::vector<Sequence>& sequences, const SvmOptions& options,
                               const Progress& progress = {});

} // namespace chordline
