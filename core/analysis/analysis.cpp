#include "core/analysis/analysis.h"

#include "core/analysis/models.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/decoding.h"
#include "core/recognition/keys.h"
#include "core/recognition/timing.h"
#include "core/rhythm/bars.h"
#include "core/rhythm/rhythm_network.h"
#include "core/rhythm/sections.h"
#include "core/support/parallel.h"
#include "core/timeline/edits.h"

namespace chordline {
namespace {

using Decode = std::function<Segments()>;

/// Beat chroma says when its beats are, and nothing about how they sounded.
HeardBeats beatsOfFrames(const FrameTimes& frames) {
    const std::vector<float> unknown(frames.count());
    return {{frames.edges.begin(), frames.edges.begin() + frames.count()}, unknown, unknown, unknown, false};
}

void recogniseRecording(const Signal& signal, const Model& model, const Decode& decode, Analysis& analysis,
                        const Progress& progress) {
    static const Model rhythmModel = loadModel(u"rhythm"_qs);
    Onsets onsets;
    HeardBeats beats;
    const auto findBeats = [&] {
        onsets = findOnsets(signal, analysis.chroma, progress.silent());
        beats = trackBeats(hearRhythm(rhythmModel, onsets, progress.silent()), onsets);
    };
    inParallel([&] { analysis.evidence = weighChords(model, analysis.chroma, progress); }, findBeats);
    hushQuietFrames(analysis.evidence, onsets);
    analysis.chords = decode();
    placeChanges(analysis.chords, beats, onsets);
    analysis.grid = findBars(beats, analysis.chords);
}

} // namespace

Analysis analyse(const Source& source, const Model& model, const AnalysisOptions& options, const Progress& progress) {
    Analysis analysis;
    analysis.duration = source.duration();
    const auto language = loadTriadTable(options.language);
    const Decode decode = [&] {
        return decodeChords(analysis.evidence, options.vocabulary, analysis.duration, language.get());
    };
    analysis.chroma =
        source.chroma(featuresOf(model), needsWhitening(model), options.tuningCents, progress.part(0, 0.3));
    if (source.signal && analysis.chroma.kind == FeatureKind::Nnls) {
        recogniseRecording(*source.signal, model, decode, analysis, progress.part(0.3, 0.95));
    } else {
        analysis.evidence = weighChords(model, analysis.chroma, progress.part(0.3, 0.95));
        analysis.chords = decode();
        if (analysis.chroma.kind == FeatureKind::BeatChroma)
            analysis.grid = findBars(beatsOfFrames(analysis.chroma.times), analysis.chords);
    }
    analysis.keys = findKeys(analysis.evidence, analysis.chords);
    spellInKeys(analysis.chords, analysis.keys);
    analysis.sections =
        findSections(analysis.chroma, analysis.chords, analysis.grid.value_or(BeatGrid()), analysis.duration);
    progress.report(1);
    return analysis;
}

Segments chordsAround(const Segments& fixed, const Analysis& analysis, Vocabulary vocabulary) {
    Segments lane = analysis.chords;
    overwrite(lane, fixed);
    const SongLearner learner(analysis.evidence, analysis.chroma, analysis.chords, vocabulary);
    return withGapsAsUnknown(learner.relearn(lane, analysis.grid.value_or(BeatGrid()), analysis.keys));
}

} // namespace chordline
