#include "core/training/training.h"
#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/evaluation/chord_scores.h"
#include "core/formats/model_file.h"
#include "core/recognition/chord_network.h"
#include "core/rhythm/rhythm_network.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/training/chord_examples.h"
#include "core/training/rhythm_examples.h"
#include "tests/support/fixtures.h"

using namespace chordline;
using namespace chordline::test;

namespace {

Recipe smallRecipe(const QString& name, int steps = 0) {
    Recipe recipe = Recipe::named(name).value_or(Recipe());
    recipe.channels = 16;
    recipe.schedule.steps = steps;
    recipe.schedule.examplesPerStep = 2;
    return recipe;
}

/// Compares, layer by layer, the slope along the computed gradient with a central difference.
void verifyGradient(const Network& network, const Example& example) {
    std::vector<float> weights = network.initialWeights(1);
    std::mt19937 random(4);
    std::normal_distribution<float> normal(0, 0.1F);
    for (float& weight : weights)
        weight += normal(random);
    Network::Workspace work;
    Matrix outputGradient;
    const auto lossAt = [&](const std::vector<float>& at) {
        network.forward(at, example.input, work);
        outputGradient = Matrix(work.output.rows(), work.output.columns());
        return example.loss(work.output, outputGradient);
    };
    lossAt(weights);
    std::vector<float> gradient(weights.size());
    network.backward(weights, example.input, outputGradient, work, gradient);

    for (const Dense& layer : network.layout().layers()) {
        const auto part = std::span(gradient).subspan(layer.offset, layer.end() - layer.offset);
        const float slope = std::sqrt(dot(part, part));
        constexpr float step = 0.01F;
        const auto lossMoved = [&](float by) {
            std::vector<float> moved = weights;
            addScaled(part, by / slope, std::span(moved).subspan(layer.offset, part.size()));
            return lossAt(moved);
        };
        QVERIFY(slope > 0);
        VERIFY_NEAR((lossMoved(step) - lossMoved(-step)) / (2 * step) / slope, 1, 0.03);
    }
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Corpus m_corpus =
        readCorpus(m_scratch.write(u"corpus.tsv"_qs, u"source\tlabels\tbeats\tkey\n%1.ogg\t%1.lab\t%1.beats\tG\n"_qs
                                                         .arg(sourcePath(u"resources/demo/demo"_qs))
                                                         .toUtf8()));

    Model trained(const Recipe& recipe, const Progress& progress = {}) const {
        return train(loadTrainingSongs({m_corpus}, recipe), recipe, progress);
    }

    static double demoScore(const Model& model) {
        return ChordScores(demoLabels(), analyse(Source::load(demoSong()), model).chords)[Measure::Ellis];
    }

private slots:
    void chordGradientsMatchDifferences() {
        const std::vector<SongSet> songs = loadTrainingSongs({m_corpus}, smallRecipe(u"network"_qs));
        std::mt19937 random(5);
        const Model shape{{}, {{u"channels"_qs, 16}, {u"blocks"_qs, u"t1 lanes repeats mean t4"_qs}}, {}, {}};
        verifyGradient(chordNetwork(shape), chordExamples(songs)(0, random));
    }

    void rhythmGradientsMatchDifferences() {
        const std::vector<SongSet> songs = loadTrainingSongs({m_corpus}, smallRecipe(u"rhythm"_qs));
        std::mt19937 random(6);
        const Model shape{{}, {{u"channels"_qs, 16}, {u"blocks"_qs, u"t1 mean t64"_qs}}, {}, {}};
        verifyGradient(rhythmNetwork(shape), rhythmExamples(songs)(0, random));
    }

    void everyChordRecipeLearnsItsSong() {
        for (const Recipe& recipe : Recipe::all())
            if (recipe.kind != u"rhythm")
                VERIFY_AT_LEAST(demoScore(trained(smallRecipe(recipe.name, 60))), 0.7);
    }

    void aStoppedRunResumesToTheSameWeights() {
        Recipe recipe = smallRecipe(u"network"_qs, 8);
        setThreadCount(1);
        const Model unbroken = trained(recipe);

        setThreadCount(3);
        recipe.schedule.checkpoint = m_scratch.path(u"checkpoint"_qs);
        QVERIFY_THROWS_EXCEPTION(Cancelled, trained(recipe, Progress([](double done) { return done < 0.4; })));
        int steps = 0;
        recipe.schedule.onStep = [&](int, double) { ++steps; };
        QCOMPARE(trained(recipe), unbroken);
        QCOMPARE(steps, 4);

        recipe.schedule.seed = 2;
        VERIFY_CONTAINS(errorOf([&] { trained(recipe); }), u"checkpoint");
    }

    void fineTuningStartsFromTheModel() {
        const Model base = loadModel(u"default"_qs);
        Recipe recipe = Recipe::fineTuning(base);
        recipe.schedule.steps = 2;
        const Model tuned = trained(recipe);
        QVERIFY(tuned.weights != base.weights);
        VERIFY_AT_LEAST(demoScore(tuned), 0.9);
    }

    void everySongThatCannotBeUsedIsNamed() {
        m_scratch.write(u"bad.lab"_qs, "0 1 Q\n");
        const QString manifest = m_scratch.write(
            u"bad.tsv"_qs,
            u"id\tsource\tlabels\nlost\tno.wav\tbad.lab\ngarbled\t%1\tbad.lab\n"_qs.arg(demoSong()).toUtf8());
        const QString problem = errorOf([&] { loadTrainingSongs({readCorpus(manifest)}, smallRecipe(u"ew2"_qs)); });
        VERIFY_CONTAINS(problem, u"lost");
        VERIFY_CONTAINS(problem, u"garbled");
    }

    void modelFilesAreCheckedOnLoading() {
        const Model model = loadModel(u"ew3"_qs);
        QByteArray bytes = modelFileBytes(model);
        QCOMPARE(readModelFile(m_scratch.write(u"good.model"_qs, bytes)), model);
        QVERIFY(!errorOf([&] { readModelFile(m_scratch.write(u"cut.model"_qs, bytes.chopped(9))); }).isEmpty());
        bytes[bytes.size() / 2] = char(~bytes[bytes.size() / 2]);
        VERIFY_CONTAINS(errorOf([&] { readModelFile(m_scratch.write(u"flipped.model"_qs, bytes)); }), u"damaged");
    }
};

QTEST_GUILESS_MAIN(TrainingTest)
#include "training.moc"
