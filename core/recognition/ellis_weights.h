#pragma once

#include "core/harmony/vocabulary.h"
#include "core/support/matrix.h"

// How the weights of the papers' two models are laid out. Both begin with the table of transitions.
namespace chordline {

constexpr std::size_t transitionCount = std::size_t(ellisClassCount) * ellisClassCount;

template <typename Value>
BasicView<Value> transitionTable(Value* weights) {
    return {weights, ellisClassCount, ellisClassCount, ellisClassCount};
}

struct SvmWeights {
    int features;

    std::size_t size() const { return transitionCount + std::size_t(ellisClassCount) * features; }
    /// A row for each class.
    template <typename Value>
    BasicView<Value> emissions(Value* weights) const {
        return {weights + transitionCount, ellisClassCount, features, features};
    }
    Matrix score(const float* weights, ConstView beats) const;
};

/// Each class has a Gaussian: its log density is constant - |x · whitening - centre|² / 2.
struct HmmWeights {
    int features;

    std::size_t size() const { return transitionCount + std::size_t(ellisClassCount) * (features + 2) * features; }
    /// The rows of the whitening matrix, then the centre, then a row that begins with the constant and the log
    /// probability of starting with this class.
    template <typename Value>
    BasicView<Value> gaussian(Value* weights, int index) const {
        return {weights + transitionCount + std::size_t(index) * (features + 2) * features, features + 2, features,
                features};
    }
    Matrix score(const float* weights, ConstView beats) const;
};

} // namespace chordline
