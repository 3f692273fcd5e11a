#include "core/language/triad_table.h"

#include <cmath>
#include <numeric>

namespace chordline {
namespace {

constexpr int noTriad = 24;

std::size_t rowAt(int mode, int second, int third) {
    return ((std::size_t(mode) * 25 + second) * 25 + third) * 24;
}

/// With only the latest `length` triads of the history.
std::size_t placeOf(const TriadTable::History& history, int length, Symbol next) {
    const auto relative = [&](int back) {
        return back >= length || history[back] < 0 ? noTriad : transposedSymbol(history[back], -history[0]);
    };
    return rowAt(history[0] / 12, relative(1), relative(2)) + transposedSymbol(next, -history[0]);
}

} // namespace

TriadTable TriadTable::train(const std::vector<Sentence>& songs, const Dictionary& dictionary) {
    std::vector<float> counts(size);
    for (const Sentence& song : songs) {
        History history{-1, -1, -1};
        for (const Symbol symbol : song) {
            const Symbol triad = dictionary.simplified(symbol);
            if (triad == history[0])
                continue;
            for (int length = 1; length <= 3 && history[length - 1] >= 0; ++length)
                ++counts[placeOf(history, length, triad)];
            history = {triad, history[0], history[1]};
        }
    }
    // Each row leans on that of its shorter history, which has a higher index, as if on this many observations.
    constexpr float prior = 60;
    std::vector<float> p(size);
    for (int row = 2 * 25 * 25 - 1; row >= 0; --row) {
        const int mode = row / 625;
        const int second = row / 25 % 25;
        const int third = row % 25;
        const std::size_t at = rowAt(mode, second, third);
        const std::size_t shorter = rowAt(mode, third == noTriad ? noTriad : second, noTriad);
        const float total = std::accumulate(&counts[at], &counts[at] + 24, 0.0F);
        for (int next = 0; next < 24; ++next)
            p[at + next] =
                (counts[at + next] + prior * (shorter == at ? 1.0F / 24 : p[shorter + next])) / (total + prior);
    }
    for (float& value : p)
        value = std::log(value);
    return {p};
}

float TriadTable::score(const History& history, Symbol next) const {
    return scores[placeOf(history, 3, next)];
}

} // namespace chordline
