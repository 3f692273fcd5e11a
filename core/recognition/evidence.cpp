#include "core/recognition/evidence.h"

#include "core/harmony/vocabulary.h"
#include "core/recognition/chord_network.h"
#include "core/recognition/ellis_features.h"
#include "core/recognition/ellis_weights.h"
#include "core/support/error.h"
#include "core/support/parallel.h"

#include <algorithm>

namespace chordline {
namespace {

Evidence ellisEvidence(const Model& model, const Chroma& chroma) {
    const Matrix features = EllisFeatures::of(model).compute(chroma);
    const bool svm = model.kind == u"svm";
    if (model.weights.size() != (svm ? SvmWeights{features.columns()}.size() : HmmWeights{features.columns()}.size()))
        throw Error(Text::tr("the model's weights do not fit its settings"));
    Evidence evidence;
    evidence.times = chroma.times;
    for (int index = 0; index < ellisClassCount; ++index)
        evidence.chords.push_back(chordOfEllisClass(index));
    evidence.scores = svm ? SvmWeights{features.columns()}.score(model.weights.data(), features)
                          : HmmWeights{features.columns()}.score(model.weights.data(), features);
    evidence.transitions = Matrix(ellisClassCount, ellisClassCount);
    copy(transitionTable(model.weights.data()), evidence.transitions);
    return evidence;
}

void readFrame(const Network::Workspace& work, int source, int frame, Evidence& evidence) {
    const ConstView rows = work.output.slice(12 * source, 12);
    const ChordReading reading(rows);
    std::ranges::copy(reading.chords, evidence.scores[frame]);
    std::ranges::copy(reading.tonics, evidence.tonics[frame]);
    evidence.change[frame] = reading.change;
    for (std::size_t root = 0; root < 12; ++root) {
        const auto intervals = evidence.bass.row(frame).subspan(12 * root, 12);
        std::copy_n(rows[int(root)] + ChordOutput::bass, 12, intervals.begin());
        logSoftmax(intervals);
    }
    std::copy_n(work.traces.back().normalised[12 * source], evidence.sound.columns(), evidence.sound[frame]);
}

Evidence networkEvidence(const Model& model, const Chroma& chroma, const Progress& progress) {
    // About seven minutes of NNLS chroma, with half a minute on each side.
    constexpr int longestPiece = 4500;
    constexpr int context = 320;
    const Network network = chordNetwork(model);
    Evidence evidence;
    evidence.times = networkFrames(chroma);
    evidence.chords = networkChords();
    const int frames = evidence.times.count();
    evidence.scores.reshape(frames, ChordOutput::classCount);
    evidence.change.resize(frames);
    evidence.bass.reshape(frames, 12 * 12);
    evidence.tonics.reshape(frames, 12);
    evidence.sound.reshape(frames, 12 * network.shape().channels);

    const Matrix values = chroma.averagedOver(evidence.times);
    const float level = chromaLevel(chroma);
    Network::Workspace work;
    for (const Piece& piece : splitIntoPieces(frames, longestPiece, context)) {
        network.predict(model.weights, networkInput(values.slice(piece.first, piece.last - piece.first), level), work,
                        progress.part(double(piece.keepFirst) / frames, double(piece.keepLast) / frames));
        parallelRanges(piece.keepLast - piece.keepFirst, 256, [&](int first, int last) {
            for (int frame = piece.keepFirst + first; frame < piece.keepFirst + last; ++frame)
                readFrame(work, frame - piece.first, frame, evidence);
        });
    }
    return evidence;
}

} // namespace

FeatureKind featuresOf(const Model& model) {
    if (model.kind != u"network" && model.kind != u"svm" && model.kind != u"hmm")
        throw Error(Text::tr("a model of the kind “%1” does not recognise chords").arg(model.kind));
    return model.settings[u"features"_qs] == u"nnls"_qs ? FeatureKind::Nnls : FeatureKind::BeatChroma;
}

bool needsWhitening(const Model& model) {
    return model.settings.value(u"whitened"_qs, true).toBool();
}

Evidence weighChords(const Model& model, const Chroma& chroma, const Progress& progress) {
    return model.kind == u"network" ? networkEvidence(model, chroma, progress) : ellisEvidence(model, chroma);
}

} // namespace chordline
