#pragma once

#include "core/alignment/alignment.h"
#include "core/analysis/analysis.h"
#include "core/evaluation/chord_scores.h"
#include "core/evaluation/differences.h"
#include "core/formats/corpus.h"

namespace chordline {

struct TrackResult {
    QString id;
    QString title;
    /// Why the song could not be scored; empty if it was.
    QString error;
    std::optional<ChordScores> chords;
    /// Whichever the song has references for: "beat_f", "downbeat_f", "tonic", "key", "key_weighted", "sevenths_top3".
    QMap<QString, double> others;

    // Only where details were asked for.
    std::vector<Overlap> overlaps;
    std::vector<float> boundaryErrors;
    /// What would make the labels fit, where a low score looks like their being misaligned or a semitone out.
    std::optional<Alignment> suspicion;
    std::optional<double> tuningCents;
};

struct EvaluationOptions {
    /// Each track brings its own tuning.
    AnalysisOptions analysis = {};
    bool details = false;
    /// Is told of each track as it is finished, from any thread.
    std::function<void(int index, const TrackResult&)> onResult = {};
};

/// Analyses and scores every song. Without a model, each source gets the best built-in one that reads it.
/// A song that fails does not stop the others.
std::vector<TrackResult> evaluateModel(const Corpus& corpus, const std::optional<Model>& model,
                                       const EvaluationOptions& options = {}, const Progress& progress = {});

/// Scores the label files of a folder, which are named after the songs' ids, sources or references.
std::vector<TrackResult> evaluateEstimates(const Corpus& corpus, const QString& folder,
                                           const EvaluationOptions& options = {}, const Progress& progress = {});
/// From labelFilesIn(); empty if the track has none.
QString estimateFor(const Track& track, const QMap<QString, QString>& files);

/// A corpus of the label files in a folder.
Corpus referencesIn(const QString& folder);

/// "overall" and "tracks". Overall, label scores pool time, and the rest are means over songs.
QJsonObject resultsJson(const std::vector<TrackResult>& results);

/// MIREX's credit: 1 for the key, 0.5 for the one a fifth up, 0.3 for its relative and 0.2 for its parallel.
double keyScore(Key reference, Key estimate);

} // namespace chordline
