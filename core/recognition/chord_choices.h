#pragma once

#include "core/harmony/vocabulary.h"
#include "core/recognition/evidence.h"

namespace chordline {

/// A recogniser's chords as one vocabulary sees them: those that reduce to the same chord pool their probability.
class ChordChoices {
public:
    ChordChoices(const Evidence& evidence, Vocabulary vocabulary);

    const Evidence& evidence() const { return m_evidence; }
    Vocabulary vocabulary() const { return m_vocabulary; }
    const std::vector<Chord>& chords() const { return m_chords; }

    /// The choice that any label comes nearest to.
    int choiceNearest(const Chord& chord) const;

    /// A row for each of the frames [first, last) and a column for each choice.
    Matrix probabilities(int first, int last) const;
    /// The same frames' scores for decoding: a chord is backed by all that share its triad, so that doubt between
    /// C, C7 and C6 does not hand the frame to Am.
    Matrix scores(int first, int last) const;

private:
    const Evidence& m_evidence;
    Vocabulary m_vocabulary;
    std::vector<Chord> m_chords;
    std::vector<int> m_choiceOf;
    std::vector<int> m_triadOf;
    std::vector<float> m_bias;
};

} // namespace chordline
