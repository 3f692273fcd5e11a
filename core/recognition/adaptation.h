#pragma once

#include "core/recognition/chord_choices.h"
#include "core/recognition/likeness.h"
#include "core/timeline/beat_grid.h"
#include "core/timeline/structure.h"

namespace chordline {

/// Learns one song from the chords that a person has settled in it. Any thread may use it.
class SongLearner {
public:
    /// `recognised` is what was decoded from the evidence alone. The evidence must outlive the learner.
    SongLearner(const Evidence& evidence, const Chroma& chroma, const Segments& recognised, Vocabulary vocabulary);

    const ChordChoices& choices() const { return m_choices; }
    const SelfComparison& comparison() const { return m_comparison; }

    /// Does the slow part of the first relearn() ahead of time.
    void prepare(const Progress& progress = {}) const;

    /// The lane with all that holds no person's work decoded again. Its checked, typed and imported segments are
    /// examples of how their chords sound in this song, in any key; the result may use their labels, as spelled.
    Segments relearn(const Segments& lane, const BeatGrid& grid, const QList<KeySpan>& keys,
                     const Progress& progress = {}) const;

private:
    ChordChoices m_choices;
    SelfComparison m_comparison;
    Segments m_recognised;
};

} // namespace chordline
