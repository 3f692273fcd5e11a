#pragma once

#include "core/language/adaptive_model.h"
#include "core/language/perplexity.h"
#include "core/language/triad_table.h"
#include "core/support/model.h"

namespace chordline {

/// A model of the kind "language": the adaptive model over changes of chord, and a table of triads for decoding.
Model trainLanguage(const std::vector<LabelledSong>& songs, const Progress& progress = {});

/// Throws Error if the model is of another kind.
TriadTable triadTableOf(const Model& model);

/// What chords usually do, applied to a lane. Any thread may use it.
class ChordLanguage {
public:
    struct Guess {
        Chord chord;
        double probability;
    };

    /// Throws Error if the model is of another kind.
    explicit ChordLanguage(const Model& model);

    /// The likeliest changes after the chords that start before `time`, best first, spelled as the lane spells them.
    std::vector<Guess> whatFollows(const Segments& lane, double time, int count) const;
    /// In bits, for each segment: how unexpected its chord is after those before it. 0 where the chord does not change.
    std::vector<float> surprises(const Segments& lane) const;

    /// A chord is marked as surprising above this.
    static constexpr float surprisingBits = 11;

private:
    Dictionary m_dictionary{Scheme::Sound};
    AdaptiveModel m_model;
};

} // namespace chordline
