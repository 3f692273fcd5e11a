#pragma once

#include "core/analysis/analysis.h"
#include "core/evaluation/chord_scores.h"
#include "core/formats/corpus.h"

namespace chordline {

struct TrackResult {
    QString id;
    /// Why the song could not be scored; empty if it was.
    QString error;
    std::optional<ChordScores> chords;
    /// Whichever the song has references for: "beat_f", "downbeat_f", "tonic", "key", "sevenths_top3".
    QMap<QString, double> others;
};

/// Analyses and scores every song. Without a model, each source gets the best built-in one that reads it.
/// A song that fails does not stop the others.
std::vector<TrackResult> evaluateModel(const Corpus& corpus, const std::optional<Model>& model, Vocabulary vocabulary,
                                       const Progress& progress = {});
/// Scores the label files of a folder, which are named after the songs' ids, sources or references.
std::vector<TrackResult> evaluateEstimates(const Corpus& corpus, const QString& folder);
/// A corpus of the label files in a folder.
Corpus referencesIn(const QString& folder);

/// "overall" and "tracks". Overall, label scores pool time, and the rest are means over songs.
QJsonObject resultsJson(const std::vector<TrackResult>& results);

} // namespace chordline
