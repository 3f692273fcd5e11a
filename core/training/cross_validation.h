#pragma once

#include "core/analysis/evaluation.h"
#include "core/training/recipe.h"

namespace chordline {

/// Scores each fold of the manifests' `fold` column with a model trained on the others. Throws Error without two folds.
std::vector<TrackResult> crossValidate(const QList<Corpus>& corpora, const Recipe& recipe,
                                       const Progress& progress = {});

} // namespace chordline
