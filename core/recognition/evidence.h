#pragma once

#include "core/features/chroma.h"
#include "core/support/model.h"
#include "core/support/progress.h"

namespace chordline {

/// What any recogniser says about a recording, frame by frame, before a sequence of chords is chosen.
struct Evidence {
    FrameTimes times;
    /// The last is no chord.
    std::vector<Chord> chords;
    /// A row for each frame and a column for each chord.
    Matrix scores;
    /// Scores from chord to chord. Only the papers' models have them.
    Matrix transitions;

    // Only the network has the rest, and only its scores are log probabilities.
    /// Log odds that a chord starts with each frame.
    std::vector<float> change;
    /// For each root, the log probabilities of the twelve intervals of the bass.
    Matrix bass;
    Matrix tonics;
    /// The network's hidden state, by which passages are compared: channels for each of the twelve roots.
    Matrix sound;

    bool isProbabilistic() const { return !change.empty(); }
};

/// The kind of chroma that a model reads. Throws Error if the model does not recognise chords.
FeatureKind featuresOf(const Model& model);
bool needsWhitening(const Model& model);

Evidence weighChords(const Model& model, const Chroma& chroma, const Progress& progress = {});

} // namespace chordline
