#include "core/analysis/evaluation.h"

#include "core/analysis/models.h"
#include "core/evaluation/beat_scores.h"
#include "core/formats/beat_list.h"
#include "core/formats/label_formats.h"
#include "core/recognition/decoding.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/parallel.h"

#include <QFileInfo>
#include <QJsonArray>

namespace chordline {
namespace {

std::vector<TrackResult> scoreEach(const Corpus& corpus, const EvaluationOptions& options,
                                   const std::function<void(const Track&, TrackResult&)>& score,
                                   const Progress& progress) {
    std::vector<TrackResult> results(corpus.tracks.size());
    const auto scoreOne = [&](int index) {
        results[index].id = corpus.tracks[index].id;
        results[index].title = corpus.tracks[index].title();
        try {
            score(corpus.tracks[index], results[index]);
        } catch (const Error& error) {
            results[index].error = error.message();
            results[index].chords.reset();
        }
        if (options.onResult)
            options.onResult(index, results[index]);
    };
    parallelFor(int(results.size()), scoreOne, progress);
    return results;
}

/// The share of the time, among what `sevenths` scores, when one of a segment's first three alternatives is right.
std::optional<double> topThreeShare(const Segments& reference, const Analysis& analysis, Vocabulary vocabulary) {
    const ChordChoices choices(analysis.evidence, vocabulary);
    double right = 0;
    double comparable = 0;
    for (const Segment& segment : analysis.chords) {
        const std::vector<Alternative> ranked = rankChords(choices, segment, 3);
        for (const Segment& truth : overlapping(reference, segment)) {
            std::optional<bool> found;
            for (const Alternative& alternative : ranked)
                if (found != true)
                    found =
                        compareChords(Measure::Sevenths, ChordEncoding(truth.chord), ChordEncoding(alternative.chord));
            comparable += found ? segment.overlap(truth) : 0;
            right += found == true ? segment.overlap(truth) : 0;
        }
    }
    return comparable > 0 ? std::optional(right / comparable) : std::nullopt;
}

/// Another system's labels, as if a recogniser had been sure of them.
Evidence evidenceOf(const Segments& labels) {
    Evidence evidence;
    evidence.scores = Matrix(int(labels.size()), ellisClassCount);
    for (int triad = 0; triad < ellisClassCount; ++triad)
        evidence.chords.push_back(chordOfEllisClass(triad));
    for (const Segment& segment : labels) {
        evidence.scores[int(evidence.times.edges.size())][triadClass(segment.chord)] = 10;
        evidence.times.edges.push_back(segment.start);
    }
    evidence.times.edges.push_back(std::min(labels.last().end, longestRecordingSeconds));
    return evidence;
}

void scoreChords(const Segments& reference, const Segments& estimate, bool details, TrackResult& result) {
    constexpr double suspiciousRootScore = 0.65;
    const ChordScores& scores = result.chords.emplace(reference, estimate);
    if (!details)
        return;
    result.overlaps = overlay(reference, estimate);
    result.boundaryErrors = boundaryErrors(reference, estimate);
    if (scores[Measure::Root] < suspiciousRootScore && estimate.last().start < longestRecordingSeconds)
        if (const auto found = findAlignment(ChordFit(evidenceOf(estimate)), reference, AlignMode::Linear);
            found.isWorthOffering())
            result.suspicion = found.alignment;
}

void scoreAnalysis(const Track& track, const Analysis& analysis, const EvaluationOptions& options,
                   TrackResult& result) {
    if (!track.labels.isEmpty()) {
        const Segments reference = track.readLabels();
        scoreChords(reference, analysis.chords, options.details, result);
        if (const auto share = topThreeShare(reference, analysis, options.analysis.vocabulary))
            result.others[u"sevenths_top3"_qs] = *share;
    }
    if (const BeatGrid beats = track.beats.isEmpty() ? BeatGrid() : readBeatList(track.beats);
        analysis.grid && !beats.isEmpty()) {
        result.others[u"beat_f"_qs] = beatFMeasure(beats.times, analysis.grid->times);
        if (beats.positions.contains(1))
            result.others[u"downbeat_f"_qs] = beatFMeasure(downbeatsOf(beats), downbeatsOf(*analysis.grid));
    }
    result.tuningCents = analysis.chroma.tuningCents;
    const auto heard = keyAt(analysis.keys, 0);
    if (const auto key = Key::parse(track[u"key"_qs]))
        result.others[u"key_weighted"_qs] = heard ? keyScore(*key, *heard) : 0;
    for (const QString& column : {u"tonic"_qs, u"key"_qs}) {
        const auto key = Key::parse(track[column]);
        if (!key)
            continue;
        const bool sameTonic = heard && heard->tonic.pitchClass() == key->tonic.pitchClass();
        result.others[column] = sameTonic && heard->minor == key->minor ? 1 : 0;
        result.others[u"tonic"_qs] = sameTonic ? 1 : 0;
    }
}

} // namespace

std::vector<TrackResult> evaluateModel(const Corpus& corpus, const std::optional<Model>& model,
                                       const EvaluationOptions& options, const Progress& progress) {
    const auto score = [&](const Track& track, TrackResult& result) {
        if (track.source.isEmpty())
            throw Error(Text::tr("it has no recording or features"));
        if (track.labels.isEmpty() && track.beats.isEmpty())
            throw Error(track.source, Text::tr("it has no labels"));
        const Source source = Source::load(track.source, progress.silent(), {}, track.estimatedCents);
        AnalysisOptions asked = options.analysis;
        asked.tuningCents = track.tuningCents;
        const Analysis analysis = analyse(source, modelFor(source, model), asked, progress.silent());
        scoreAnalysis(track, analysis, options, result);
    };
    return scoreEach(corpus, options, score, progress);
}

std::vector<TrackResult> evaluateEstimates(const Corpus& corpus, const QString& folder,
                                           const EvaluationOptions& options, const Progress& progress) {
    if (!QFileInfo(folder).isDir())
        throw Error(folder, Text::tr("there is no such folder"));
    const QMap<QString, QString> estimates = labelFilesIn(folder);
    const auto score = [&](const Track& track, TrackResult& result) {
        const Segments reference = track.readLabels();
        const QString estimate = estimateFor(track, estimates);
        if (estimate.isEmpty())
            throw Error(folder, Text::tr("it has no estimate named %1.lab").arg(track.id));
        scoreChords(reference, readLabels(estimate), options.details, result);
    };
    return scoreEach(corpus, options, score, progress);
}

QString estimateFor(const Track& track, const QMap<QString, QString>& files) {
    for (const QString& name : {track.id, sourceName(track.source), sourceName(track.labels)})
        if (files.contains(name.toLower()))
            return files[name.toLower()];
    return {};
}

double keyScore(Key reference, Key estimate) {
    const int interval = pitchClassOf(estimate.tonic.pitchClass() - reference.tonic.pitchClass());
    if (reference.minor == estimate.minor)
        return interval == 0 ? 1 : (interval == 7 ? 0.5 : 0);
    return interval == (reference.minor ? 3 : 9) ? 0.3 : (interval == 0 ? 0.2 : 0);
}

Corpus referencesIn(const QString& folder) {
    Corpus corpus{folder, {}};
    const QMap<QString, QString> files = labelFilesIn(folder);
    for (auto file = files.begin(); file != files.end(); ++file) {
        corpus.tracks.emplace_back().id = file.key();
        corpus.tracks.last().labels = file.value();
    }
    if (corpus.tracks.isEmpty())
        throw Error(folder, Text::tr("it holds no label files"));
    return corpus;
}

QJsonObject resultsJson(const std::vector<TrackResult>& results) {
    std::optional<ChordScores> pooled;
    QMap<QString, QList<double>> others;
    QJsonArray tracks;
    for (const TrackResult& result : results) {
        QJsonObject track = result.chords ? result.chords->json() : QJsonObject();
        track[u"id"_qs] = result.id;
        if (!result.error.isEmpty())
            track[u"error"_qs] = result.error;
        if (result.chords)
            pooled = pooled.value_or(ChordScores()) += *result.chords;
        for (const auto& [name, score] : result.others.asKeyValueRange()) {
            track[name] = score;
            others[name] << score;
        }
        tracks << track;
    }
    QJsonObject overall = pooled ? pooled->json() : QJsonObject();
    for (const auto& [name, scores] : others.asKeyValueRange())
        overall[name] = std::ranges::fold_left(scores, 0.0, std::plus()) / double(scores.size());
    return {{u"overall"_qs, overall}, {u"tracks"_qs, tracks}};
}

} // namespace chordline
