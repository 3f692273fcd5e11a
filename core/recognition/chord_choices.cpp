#include "core/recognition/chord_choices.h"

#include "core/recognition/chord_network.h"
#include "core/support/kernels.h"
#include "core/support/simd.h"

#include <algorithm>
#include <array>
#include <bit>

namespace chordline {
namespace {

// Tuned on the dev splits of the Billboard songs and the rendered music.
constexpr float noChordBias = -1;
constexpr float suspensionPenalty = 2;
constexpr float powerChordPenalty = 3;
constexpr float singleNotePenalty = 6;
constexpr float extendedPenalty = 0.9F;

CHORDLINE_VECTORISED void takeLogarithms(std::span<float> values) {
    for (float& value : values)
        value = quickLog(value + 1e-7F);
}

/// Chords beyond the sevenths are named only on clear evidence: a wrong plain chord misleads less than a wrong fussy
/// one.
float biasFor(const Chord& chord) {
    if (!chord.isPitched())
        return noChordBias;
    const PitchSet notes = chord.intervals(false);
    if (!contains(notes, 3) && !contains(notes, 4))
        return std::popcount(notes) > 2 ? -suspensionPenalty
                                        : (contains(notes, 7) ? -powerChordPenalty : -singleNotePenalty);
    return belongsTo(chord, Vocabulary::Sevenths) ? 0 : -extendedPenalty;
}

} // namespace

ChordChoices::ChordChoices(const Evidence& evidence, Vocabulary vocabulary)
    : m_evidence(evidence), m_vocabulary(vocabulary) {
    for (const Chord& chord : evidence.chords) {
        const Chord choice = reduced(chord, vocabulary);
        m_choiceOf.push_back(int(std::ranges::find(m_chords, choice) - m_chords.begin()));
        if (m_choiceOf.back() < int(m_chords.size()))
            continue;
        m_chords.push_back(choice);
        m_triadOf.push_back(triadClass(choice));
        m_bias.push_back(biasFor(choice));
    }
}

int ChordChoices::choiceNearest(const Chord& chord) const {
    return m_choiceOf[m_evidence.isProbabilistic() ? networkClass(chord) : ellisClass(chord)];
}

Matrix ChordChoices::probabilities(int first, int last) const {
    Matrix pooled(last - first, int(m_chords.size()));
    std::vector<float> frameValues(m_choiceOf.size());
    for (int frame = first; frame < last; ++frame) {
        std::copy_n(m_evidence.scores[frame], frameValues.size(), frameValues.begin());
        if (!m_evidence.isProbabilistic())
            logSoftmax(frameValues);
        exponentiate(frameValues);
        for (std::size_t chord = 0; chord < frameValues.size(); ++chord)
            pooled[frame - first][m_choiceOf[chord]] += frameValues[chord];
    }
    return pooled;
}

Matrix ChordChoices::scores(int first, int last) const {
    constexpr float ownShare = 0.35F;
    Matrix scores = probabilities(first, last);
    for (int frame = 0; frame < scores.rows(); ++frame) {
        const std::span row = scores.row(frame);
        std::array<float, ellisClassCount> triads{};
        for (std::size_t choice = 0; choice < row.size(); ++choice)
            triads[m_triadOf[choice]] += row[choice];
        takeLogarithms(triads);
        takeLogarithms(row);
        for (std::size_t choice = 0; choice < row.size(); ++choice)
            row[choice] = ownShare * (row[choice] + m_bias[choice]) + (1 - ownShare) * triads[m_triadOf[choice]];
    }
    return scores;
}

} // namespace chordline
