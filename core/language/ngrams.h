#pragma once

#include "core/language/symbols.h"

#include <QStringList>

namespace chordline {

enum class Smoothing : std::uint8_t { None, Additive, JelinekMercer, KneserNey, Adaptive };

/// As the command line names them, in the order of the enumeration.
const QStringList& smoothingNames();

/// What the training songs say about each of a list of chords, for each length of history from none upwards.
/// Every smoothing is arithmetic on these, so trying another setting counts nothing again.
struct NgramEvidence {
    struct Level {
        /// Of the history followed by this chord, by any chord, and by how many different ones.
        std::vector<float> count, total, kinds;
        /// The first two again, counting each different chord before the history once.
        std::vector<float> novelCount, novelTotal;
    };

    std::vector<Level> levels;
    /// Each chord's place in its song, and its share of the perplexity.
    std::vector<int> positions;
    std::vector<float> weights;
};

/// Songs begin with a run of start marks, so the first chords are modelled on the first chords of other songs.
class NgramCounts {
public:
    explicit NgramCounts(int order) : m_order(order) {}

    void add(const Sentence& sentence);
    void lookUp(const Sentence& sentence, float weight, NgramEvidence& evidence) const;

private:
    struct History {
        int total = 0;
        int kinds = 0;
        int novelTotal = 0;
    };
    struct Ngram {
        int count = 0;
        int novelCount = 0;
    };

    int m_order;
    QHash<std::uint64_t, History> m_histories;
    QHash<std::uint64_t, Ngram> m_ngrams;
};

struct NgramSettings {
    Smoothing smoothing = Smoothing::None;
    int order = 1;
    /// δ; or a λ or a discount for each length of history.
    std::vector<float> parameters;
};

std::vector<float> ngramProbabilities(const NgramEvidence& evidence, const NgramSettings& settings, int dictionarySize);

/// The order, and the parameters from the paper's grids, that give the evidence its lowest perplexity.
NgramSettings selectNgramSettings(const NgramEvidence& evidence, Smoothing smoothing, int lowestOrder, int highestOrder,
                                  int dictionarySize);

} // namespace chordline
