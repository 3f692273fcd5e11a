#pragma once

#include "core/training/sequence.h"

namespace chordline {

/// One full-covariance Gaussian a class, and transitions from counts plus one, laid out as HmmWeights says.
/// `transposition` is as for the structured SVM.
std::vector<float> fitHmm(const std::vector<Sequence>& sequences, const std::vector<int>& transposition);

} // namespace chordline
