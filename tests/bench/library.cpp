// Times the library, stage by stage and beside its floors: bench-library RECORDING.

#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/audio/decoder.h"
#include "core/evaluation/chord_scores.h"
#include "core/features/nnls_chroma.h"
#include "core/features/onsets.h"
#include "core/features/stft.h"
#include "core/formats/label_formats.h"
#include "core/formats/project_file.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/chord_network.h"
#include "core/recognition/evidence.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/timeline/edits.h"
#include "core/training/recipe.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QThread>

using namespace chordline;
using namespace chordline::bench;

namespace {

using Work = std::function<void()>;

void timeStage(const QString& name, const Work& work, const QString& floorName = {}, const Work& floor = {}) {
    printRow({name, figure(medianMilliseconds(9, work)), floorName,
              floor ? figure(medianMilliseconds(9, floor)) : QString()});
}

void transformFrames(const Signal& signal, int size, int hop) {
    const std::vector<float> window = hannWindow(size);
    Stft stft(window, size);
    for (std::ptrdiff_t start = 0; start < std::ssize(signal.samples); start += hop)
        stft.spectrum(signal.samples, start);
}

/// As many multiplications as the network makes, on operands that stay in the cache.
void multiplyLike(const Network& network, int frames) {
    constexpr int tile = 96;
    const auto repeat = [](int rows, int inputs, int outputs) {
        const Matrix left(tile, inputs);
        const Matrix right(inputs, outputs);
        Matrix result(tile, outputs);
        for (int row = 0; row < rows; row += tile)
            multiplyAdd(left, right, result);
    };
    const Network::Shape& shape = network.shape();
    for (const Dense& layer : network.layout().layers())
        repeat(frames * shape.lanes, layer.inputs, layer.outputs);
    for (qsizetype block = 0; block < shape.blocks.count(u"repeats"); ++block)
        repeat(frames * (frames / 2) / tile, tile, shape.lanes * (4 + 16));
}

void timeRecognition(const Model& model) {
    printHead({u"Library, 210 s, one thread"_qs, u"ms"_qs, u"Its floor"_qs, u"ms"_qs});
    Source source;
    for (const QString& suffix : {u"flac"_qs, u"mp3"_qs, u"m4a"_qs, u"wav"_qs})
        timeStage(
            u"Decoding, mixing and resampling "_qs + suffix.toUpper(),
            [&] { source = Source::load(u"song."_qs + suffix); }, u"Bare decoding"_qs,
            [&] {
                for (const auto decoder = Decoder::open(u"song."_qs + suffix); !decoder->read().empty();) {
                }
            });
    const Signal signal = source.signal.value_or(Signal());
    Chroma chroma;
    timeStage(
        u"NNLS chroma"_qs, [&] { chroma = source.chroma(FeatureKind::Nnls, true, {}); }, u"Its FFTs"_qs,
        [&] { transformFrames(signal, 4096, nnlsHop); });
    timeStage(
        u"Onset features"_qs, [&] { findOnsets(signal, chroma, {}); }, u"Their FFTs"_qs,
        [&] { transformFrames(signal, 1024, Onsets::hop); });
    timeStage(
        u"Chord network"_qs, [&] { weighChords(model, chroma, {}); }, u"Its matrix products"_qs,
        [&] { multiplyLike(chordNetwork(model), networkFrames(chroma).count()); });
    Analysis analysis;
    timeStage(u"The whole analysis, from the signal"_qs, [&] { analysis = analyse(source, model); });
    const SongLearner learner(analysis.evidence, analysis.chroma, analysis.chords, Vocabulary::Full);
    Segments lane = analysis.chords;
    setLabel(lane, lane[lane.size() / 3], Chord::parse(u"F#:sus2"));
    timeStage(u"Learning from a correction"_qs,
              [&] { learner.relearn(lane, analysis.grid.value_or(BeatGrid()), analysis.keys); });
}

Project projectOfLength(int chords) {
    Annotations annotations;
    annotations.lanes.emplace_back();
    for (int index = 0; index < chords; ++index)
        annotations.lanes[0].segments << Segment({0.5 * index, 0.5 * (index + 1)}, chordOfEllisClass(index * 7 % 24));
    Project project;
    importInto(project, annotations);
    return project;
}

void timeGrowth() {
    const std::array projects{projectOfLength(1000), projectOfLength(10000), projectOfLength(100000)};
    printHead({u"Library, ms"_qs, u"1,000 chords"_qs, u"10,000"_qs, u"100,000"_qs});
    const auto time = [&](const QString& name, const std::function<void(const Project&)>& work) {
        QStringList cells{name};
        for (const Project& project : projects)
            cells << figure(medianMilliseconds(3, [&] { work(project); }));
        printRow(cells);
    };
    for (const QString& path : {u"a.lab"_qs, u"a.jams"_qs, u"a.svl"_qs})
        time(u"Writing and reading `%1`"_qs.arg(path.mid(1)), [&](const Project& project) {
            writeFile(path, LabelFormat::ofFile(path)->bytes(annotationsOf(project)));
            readAnnotations(path);
        });
    time(u"Saving and opening a project"_qs, [](const Project& project) {
        writeProjectFile(u"a.chordline"_qs, project);
        readProjectFile(u"a.chordline"_qs);
    });
    time(u"Every chord score"_qs,
         [](const Project& project) { ChordScores(project.lanes[0].segments, project.lanes[0].segments).json(); });
}

/// The same step as network_in_pytorch.py takes.
void timeTraining(Model model) {
    const Network network = chordNetwork(model);
    std::mt19937 random(1);
    Matrix input(800 * network.shape().lanes, network.shape().inputs);
    std::ranges::generate(input.values(), [&] { return std::generate_canonical<float, 24>(random); });
    const auto squaredLoss = [](const Matrix& output, Matrix& gradient) {
        addScaled(output.values(), 1, gradient.values());
        return dot(output.values(), output.values()) / 2;
    };
    Schedule schedule = Recipe::fineTuning(model).schedule;
    schedule.steps = 21;
    schedule.examplesPerStep = 5;
    std::vector<double> times;
    QElapsedTimer clock;
    schedule.onStep = [&](int, double) {
        times.push_back(double(clock.nsecsElapsed()) / 1e6);
        clock.start();
    };
    clock.start();
    trainNetwork(network, model, [&](int, std::mt19937&) { return Example{input, squaredLoss}; }, schedule);
    printHead({u"A training step on 5 × 800 frames, all cores"_qs, u"ms"_qs});
    printRow({u"Chordline"_qs, figure(quantile(times, 0.5))});
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString recording = QFileInfo(QCoreApplication::arguments().value(1)).absoluteFilePath();
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    makeSongInEveryFormat(recording);
    const Model model = loadModel(u"default"_qs);
    setThreadCount(1);
    timeRecognition(model);
    timeGrowth();
    setThreadCount(QThread::idealThreadCount());
    timeTraining(model);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
