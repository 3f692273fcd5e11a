#pragma once

#include "core/language/symbols.h"

namespace chordline {

/// A 4-gram model of changes between major and minor triads, the same in every key, as a table that decoding can read
/// thousands of times a song.
struct TriadTable {
    /// The latest triad comes first. Negative where there was none.
    using History = std::array<Symbol, 3>;

    static constexpr std::size_t size = std::size_t(2) * 25 * 25 * 24;

    /// Natural logarithms of probabilities.
    std::vector<float> scores;

    static TriadTable train(const std::vector<Sentence>& songs, const Dictionary& dictionary);

    /// The latest triad must be known.
    float score(const History& history, Symbol next) const;
};

} // namespace chordline
