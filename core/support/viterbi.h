#pragma once

#include "core/support/matrix.h"

namespace chordline {

/// What it scores to go from one state to the next. Give one of the two.
struct Transitions {
    /// From the row's state to the column's.
    ConstView table;
    /// Staying is free, and any change on entering frame t costs changeCosts[t], which is not negative.
    std::span<const float> changeCosts;
};

/// The path with the highest total. `scores` has a row for each frame and a column for each state.
std::vector<int> viterbi(Matrix scores, const Transitions& transitions);

/// Calls visit(first, last, state) for each run of frames in one state.
template <typename Visit>
void forEachRun(const std::vector<int>& path, Visit visit) {
    for (int first = 0, last = 0; first < int(path.size()); first = last) {
        while (last < int(path.size()) && path[last] == path[first])
            ++last;
        visit(first, last, path[first]);
    }
}

} // namespace chordline
