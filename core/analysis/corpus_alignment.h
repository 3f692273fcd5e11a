#pragma once

#include "core/alignment/alignment.h"
#include "core/analysis/analysis.h"
#include "core/formats/corpus.h"

namespace chordline {

/// The recogniser's evidence as aligning reads it. Without a model, the best built-in one that reads the source.
ChordFit chordFitOf(const Track& track, const std::optional<Model>& model, const Progress& progress = {});

struct AlignedCorpus {
    /// Points at the corrected labels, and records each correction in columns of its own.
    Corpus corpus;
    /// One for each song that could not be aligned, which keeps its old labels.
    QStringList problems;
};

/// Writes each song's corrected labels and a corpus.tsv into a folder. Throws Error rather than replace an input.
AlignedCorpus alignCorpus(const Corpus& corpus, const std::optional<Model>& model, AlignMode mode,
                          const QString& folder, const Progress& progress = {});

} // namespace chordline
