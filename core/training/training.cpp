#include "core/training/training.h"

#include "core/analysis/source.h"
#include "core/features/onsets.h"
#include "core/formats/beat_list.h"
#include "core/formats/feature_file.h"
#include "core/formats/lab.h"
#include "core/formats/label_formats.h"
#include "core/harmony/key.h"
#include "core/recognition/chord_network.h"
#include "core/recognition/evidence.h"
#include "core/rhythm/rhythm_network.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/parallel.h"
#include "core/training/chord_examples.h"
#include "core/training/feature_cache.h"
#include "core/training/hmm_fit.h"
#include "core/training/rhythm_examples.h"
#include "core/training/svm_solver.h"

#include <algorithm>

namespace chordline {
namespace {

/// A new network reads whatever features the corpora store, and NNLS chroma from recordings.
FeatureKind featuresFor(const QList<Corpus>& corpora, const Recipe& recipe) {
    if (recipe.kind == u"svm" || recipe.kind == u"hmm")
        return FeatureKind::BeatChroma;
    for (const Corpus& corpus : corpora)
        for (const Track& track : corpus.tracks)
            if (isFeatureFile(track.source))
                return readFeatureFile(track.source).kind;
    return recipe.base && recipe.kind == u"network" ? featuresOf(*recipe.base) : FeatureKind::Nnls;
}

TrainingSong loadSong(const Track& track, const Recipe& recipe, FeatureKind kind, const Progress& progress) {
    const bool rhythm = recipe.kind == u"rhythm";
    if (track.source.isEmpty())
        throw Error(Text::tr("it has no recording or features"));
    if (!rhythm && track.labels.isEmpty())
        throw Error(Text::tr("it has no labels"));
    Track tuned = track;
    tuned.tuningCents = recipe.tuningFixes ? track.tuningCents : std::nullopt;
    TrainingSong song;
    song.id = track.id;
    song.chroma = cachedChroma(recipe.cacheFolder, tuned, kind, recipe.whitened, progress);
    if (song.chroma.frames() < 4)
        throw Error(track.source, Text::tr("it is too short to learn from"));
    if (rhythm) {
        const Source source = Source::load(track.source, progress);
        if (!source.signal)
            throw Error(track.source, Text::tr("beats are learned from recordings, not from features"));
        song.onsets = findOnsets(*source.signal, std::exchange(song.chroma, {}), progress).values;
        song.beats = readBeatList(track.beats);
        song.beats.compound = track[u"metre"_qs].endsWith(u"/8");
        return song;
    }
    song.labels = track.readLabels();
    if (std::ranges::all_of(song.labels,
                            [](const Segment& segment) { return segment.chord.kind == Chord::Kind::Unknown; }))
        throw Error(track.labels, Text::tr("none of its chords is checked or known"));
    if (const auto key = track.key())
        song.tonic = key->tonic.pitchClass();
    return song;
}

/// Unlabelled time and X teach nothing, so a song is cut into the runs of beats between them.
void appendSequences(const TrainingSong& song, const Recipe& recipe, std::vector<Sequence>& sequences) {
    constexpr double shortestHole = 1;
    const Matrix features = recipe.features.compute(song.chroma);
    const std::vector<int> classes = ellisBeatClasses(song.chroma.times, song.labels);
    const auto isKnown = [&](int beat) {
        const double time = song.chroma.times.range(beat).middle();
        const int next = firstEndingAfter(song.labels, time);
        if (next == song.labels.size())
            return next > 0 &&
                   (song.labels.last().chord.kind == Chord::Kind::None || time < song.labels.last().end + shortestHole);
        return song.labels[next].chord.kind != Chord::Kind::Unknown && song.labels[next].start < time + shortestHole;
    };
    const int beats = std::min(features.rows(), recipe.maxBeats.value_or(features.rows()));
    for (int first = 0, last = 0; first < beats; first = ++last) {
        while (last < beats && isKnown(last))
            ++last;
        if (last == first)
            continue;
        sequences.push_back(
            {Matrix(last - first, features.columns()), {classes.begin() + first, classes.begin() + last}});
        copy(features.slice(first, last - first), sequences.back().features);
    }
}

void trainPapersModel(const std::vector<SongSet>& corpora, const Recipe& recipe, Model& model,
                      const Progress& progress) {
    std::vector<Sequence> sequences;
    for (const SongSet& songs : corpora)
        for (const TrainingSong& song : songs)
            appendSequences(song, recipe, sequences);
    if (sequences.empty())
        throw Error(Text::tr("no beat of these songs has a label to learn from"));
    recipe.features.storeIn(model);
    SvmOptions options;
    options.cost = recipe.cost;
    options.onPass = recipe.schedule.onStep;
    options.seed = recipe.schedule.seed;
    options.transposition = recipe.transpositions ? recipe.features.transposition() : std::vector<int>();
    if (recipe.kind == u"hmm") {
        model.weights = fitHmm(sequences, options.transposition);
        return;
    }
    const SvmSolution solution = solveStructuredSvm(sequences, options, progress);
    model.weights = solution.weights;
    model.description +=
        u"; %1 passes, duality gap %2%"_qs.arg(solution.passes).arg(100 * solution.gap / solution.objective, 0, 'f', 2);
}

void trainNetworkModel(const std::vector<SongSet>& corpora, const Recipe& recipe, Model& model,
                       const Progress& progress) {
    model.settings[u"channels"_qs] = recipe.base ? recipe.base->settings[u"channels"_qs] : recipe.channels;
    model.settings[u"blocks"_qs] = recipe.base ? recipe.base->settings[u"blocks"_qs] : recipe.blocks;
    model.description += u"; %1 steps, seed %2"_qs.arg(recipe.schedule.steps).arg(recipe.schedule.seed);
    if (recipe.base) {
        model.weights = recipe.base->weights;
        model.description += u"; from: "_qs + recipe.base->description;
    }
    Schedule schedule = recipe.schedule;
    for (const SongSet& songs : corpora)
        for (const TrainingSong& song : songs)
            schedule.fingerprint += song.id.toUtf8() + labText(song.labels);
    if (recipe.kind == u"rhythm")
        trainNetwork(rhythmNetwork(model), model, rhythmExamples(corpora), schedule, progress);
    else
        trainNetwork(chordNetwork(model), model, chordExamples(corpora), schedule, progress);
}

} // namespace

std::vector<SongSet> loadTrainingSongs(const QList<Corpus>& corpora, const Recipe& recipe, const Progress& progress) {
    const FeatureKind kind = featuresFor(corpora, recipe);
    std::vector<SongSet> sets;
    QStringList problems;
    for (Corpus corpus : corpora) {
        if (recipe.kind == u"rhythm")
            corpus.tracks.removeIf([](const Track& track) { return track.beats.isEmpty(); });
        if (corpus.tracks.isEmpty())
            problems << Error(corpus.path, Text::tr("it has no songs to learn from")).message();
        const auto done = double(sets.size());
        const Progress part = progress.part(done / double(corpora.size()), (done + 1) / double(corpora.size()));
        SongSet& songs = sets.emplace_back(corpus.tracks.size());
        std::vector<QString> failures(songs.size());
        const auto load = [&](int index) {
            const Track& track = corpus.tracks.at(index);
            try {
                songs[index] = loadSong(track, recipe, kind, part.silent());
            } catch (const Error& error) {
                failures[index] = Error(track.id, error.message()).message();
            }
        };
        parallelFor(int(songs.size()), load, part);
        std::ranges::copy_if(failures, std::back_inserter(problems),
                             [](const QString& text) { return !text.isEmpty(); });
    }
    if (!problems.isEmpty())
        throw Error(problems.join(u'\n'));
    return sets;
}

Model train(const std::vector<SongSet>& corpora, const Recipe& recipe, const Progress& progress) {
    QStringList counts;
    for (const SongSet& songs : corpora)
        counts << QString::number(songs.size());
    Model model{recipe.kind, {}, {}, u"recipe %1 on %2 songs"_qs.arg(recipe.name, counts.join(u" + "))};
    model.settings[u"features"_qs] =
        corpora.front().front().chroma.kind == FeatureKind::Nnls ? u"nnls"_qs : u"beatchroma"_qs;
    model.settings[u"whitened"_qs] = recipe.whitened;
    if (recipe.blocks.isEmpty())
        trainPapersModel(corpora, recipe, model, progress);
    else
        trainNetworkModel(corpora, recipe, model, progress);
    return model;
}

} // namespace chordline
