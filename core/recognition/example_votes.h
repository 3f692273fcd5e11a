#pragma once

#include "core/recognition/likeness.h"

namespace chordline {

/// The labels that a person settled, step by step.
struct Examples {
    /// Each sound once, as it was last spelled.
    std::vector<Chord> chords;
    /// An index into `chords` for each step; negative where nothing is settled.
    std::vector<int> labels;
    /// For each step, whether it is to be decoded.
    std::vector<bool> open;
    /// Added to the likeness of each step that has a label.
    std::vector<float> emphasis;
};

/// A row for each step. Column 12 · label + n holds the summed weight of the examples that say the step is that
/// label, n semitones higher.
Matrix voteByExample(const SelfComparison& comparison, const Examples& examples, const Progress& progress);

} // namespace chordline
