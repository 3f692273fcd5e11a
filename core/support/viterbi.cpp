#include "core/support/viterbi.h"

#include "core/support/simd.h"
#include "core/support/statistics.h"

#include <array>

namespace chordline {
namespace {

/// Keeps the totals near zero, where floats are precise.
void subtractHighest(std::span<float> totals) {
    float highest = totals[0];
#pragma omp simd reduction(max : highest)
    for (std::size_t state = 0; state < totals.size(); ++state)
        highest = totals[state] > highest ? totals[state] : highest;
    for (float& total : totals)
        total -= highest;
}

constexpr int stateGroup = 16;

CHORDLINE_VECTORISED void accumulateWithTable(Matrix& totals, const Matrix& paddedTable) {
    const int states = totals.columns();
    for (int frame = 1; frame < totals.rows(); ++frame) {
        subtractHighest(totals.row(frame - 1));
        for (int first = 0; first < states; first += stateGroup) {
            std::array<float, stateGroup> best{};
            best.fill(-1e30F);
            for (int from = 0; from < states; ++from) {
                const float total = totals[frame - 1][from];
                const float* steps = paddedTable[from] + first;
#pragma omp simd
                for (int to = 0; to < stateGroup; ++to)
                    best[to] = best[to] > total + steps[to] ? best[to] : total + steps[to];
            }
            for (int to = first; to < std::min(states, first + stateGroup); ++to)
                totals[frame][to] += best[to - first];
        }
    }
}

CHORDLINE_VECTORISED void accumulateWithCosts(Matrix& totals, std::span<const float> costs) {
    for (int frame = 1; frame < totals.rows(); ++frame) {
        subtractHighest(totals.row(frame - 1));
        const float* before = totals[frame - 1];
        const float change = -costs[frame];
        for (float& total : totals.row(frame))
            total += std::max(*before++, change);
    }
}

} // namespace

std::vector<int> viterbi(Matrix scores, const Transitions& transitions) {
    std::vector<int> path(scores.rows());
    if (path.empty())
        return path;
    const ConstView table = transitions.table;
    if (table.data) {
        Matrix padded(table.rows, (table.columns + stateGroup - 1) / stateGroup * stateGroup);
        for (int from = 0; from < table.rows; ++from)
            std::copy_n(table[from], table.columns, padded[from]);
        accumulateWithTable(scores, padded);
    } else {
        accumulateWithCosts(scores, transitions.changeCosts);
    }
    // Finding the one predecessor again is cheaper than storing all of them on the way.
    path.back() = indexOfMax(scores.row(scores.rows() - 1));
    for (int frame = scores.rows() - 1; frame > 0; --frame) {
        const std::span before = scores.row(frame - 1);
        const int to = path[frame];
        for (int from = 0; table.data && from < table.rows; ++from)
            before[from] += table[from][to];
        const bool stays = !table.data && before[to] >= -transitions.changeCosts[frame];
        path[frame - 1] = stays ? to : indexOfMax(before);
    }
    return path;
}

} // namespace chordline
