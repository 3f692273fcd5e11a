#pragma once

#include "core/language/experts.h"
#include "core/support/progress.h"

namespace chordline {

/// Predicts each chord from the corpus and from the song's earlier chords. It is a mixture of experts whose shares
/// depend on how much each has seen and on how well the song has been predicted just before.
struct AdaptiveModel {
    /// Contexts are at most one chord shorter than this.
    static constexpr int fullOrder = 29;

    int order = fullOrder;
    Followers corpus;
    std::vector<float> gate;

    static std::size_t gateSize();
    static AdaptiveModel train(const std::vector<Sentence>& songs, const Dictionary& dictionary, int order = fullOrder,
                               const Progress& progress = {});

    /// Each chord's probability, given only those before it.
    std::vector<float> probabilities(const Sentence& song, const Dictionary& dictionary) const;
    /// For every symbol, the probability that it comes next.
    std::vector<float> next(const Sentence& song, const Dictionary& dictionary) const;
};

} // namespace chordline
