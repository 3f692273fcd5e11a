#pragma once

#include "core/analysis/evaluation.h"
#include "core/language/perplexity.h"
#include "core/training/recipe.h"

namespace chordline {

struct HeldOut {
    Corpus learned;
    Corpus judged;
};

/// By the manifest's splits, where it has `train` and `dev`; otherwise about a fifth of the albums, or of the songs.
/// Throws Error with too few songs.
HeldOut holdOut(const Corpus& corpus);

/// A new model, with what a person needs to decide whether to adopt it.
struct Retraining {
    Model model;
    /// For a recogniser: the held-out songs as the current model and the new one hear them.
    std::vector<TrackResult> current = {};
    std::vector<TrackResult> trained = {};
    /// For a model of chord sequences: each smoothing, cross-validated.
    QList<Perplexities> perplexities = {};
};

/// Every song is read before training starts; one Error names all that cannot be used. Without a `current` model, the
/// best built-in one stands in.
Retraining retrain(const Corpus& corpus, const Recipe& recipe, const std::optional<Model>& current,
                   const Progress& progress = {});

Retraining retrainLanguage(const Corpus& corpus, const Progress& progress = {});

} // namespace chordline
