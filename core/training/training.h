#pragma once

#include "core/formats/corpus.h"
#include "core/training/recipe.h"
#include "core/training/training_song.h"

namespace chordline {

/// Reads what the recipe needs of each song. Throws one Error that names every song that cannot be used.
std::vector<SongSet> loadTrainingSongs(const QList<Corpus>& corpora, const Recipe& recipe,
                                       const Progress& progress = {});

Model train(const std::vector<SongSet>& corpora, const Recipe& recipe, const Progress& progress = {});

} // namespace chordline
