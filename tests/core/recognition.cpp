#include "core/analysis/analysis.h"
#include "core/analysis/evaluation.h"
#include "core/analysis/models.h"
#include "core/evaluation/beat_scores.h"
#include "core/formats/beat_list.h"
#include "core/recognition/decoding.h"
#include "core/support/parallel.h"
#include "core/support/viterbi.h"
#include "core/timeline/edits.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace chordline;
using namespace chordline::test;

namespace {

Analysis analysed(const QString& path, const QString& model = u"default"_qs, const AnalysisOptions& options = {}) {
    return analyse(Source::load(path), loadModel(model), options);
}

QString triadAt(const Analysis& analysis, double time) {
    return reduced(Chord::parse(labelAt(analysis.chords, time)), Vocabulary::MajorMinor).label();
}

bool coversTheSong(const Analysis& analysis) {
    return isOrdered(analysis.chords) && withGapsAsUnknown(analysis.chords) == analysis.chords &&
           analysis.chords.first().start == 0 && analysis.chords.last().end == analysis.duration;
}

} // namespace

class RecognitionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_strummed = m_scratch.strum(u"strummed.wav"_qs,
                                         {u"A2 E3 A3 C4"_qs, u"F2 A3 C4 F4"_qs, u"C3 G3 C4 E4"_qs, u"G2 G3 B3 D4"_qs});

private slots:
    void viterbiFindsTheBestOfAllPaths() {
        constexpr int frames = 6;
        constexpr int states = 3;
        std::mt19937 random(2);
        std::normal_distribution<float> normal;
        for (int round = 0; round < 30; ++round) {
            Matrix scores(frames, states);
            Matrix table(states, states);
            for (Matrix* matrix : {&scores, &table})
                std::ranges::generate(matrix->values(), [&] { return normal(random); });
            const auto total = [&](const std::vector<int>& path) {
                float sum = scores[0][path[0]];
                for (int frame = 1; frame < frames; ++frame)
                    sum += scores[frame][path[frame]] + table[path[frame - 1]][path[frame]];
                return sum;
            };
            float best = -1e9F;
            for (int code = 0; code < 729; ++code)
                best = std::max(
                    best, total({code % 3, code / 3 % 3, code / 9 % 3, code / 27 % 3, code / 81 % 3, code / 243}));
            VERIFY_NEAR(total(viterbi(scores, {table, {}})), best, 1e-4);
        }
    }

    void everyBuiltInModelHearsTheDemo() {
        for (const QString& model : builtInModelNames()) {
            const Analysis analysis = analysed(demoSong(), model);
            QVERIFY(coversTheSong(analysis));
            VERIFY_AT_LEAST(ChordScores(demoLabels(), analysis.chords)[Measure::Root], model == u"default" ? 0.9 : 0.6);
        }
    }

    void theDemoHasItsKeyBeatsAndBars() {
        const Analysis analysis = analysed(demoSong());
        const BeatGrid truth = readBeatList(sourcePath(u"resources/demo/demo.beats"_qs));
        const BeatGrid grid = analysis.grid.value_or(BeatGrid());
        QCOMPARE(analysis.keys.first().key.label(), u"G:maj");
        QCOMPARE(grid.metre(), u"4/4");
        VERIFY_NEAR(grid.tempo().value_or(0), 104, 1);
        VERIFY_AT_LEAST(beatFMeasure(downbeatsOf(truth), downbeatsOf(grid)), 0.9);
    }

    void changesLandOnTheBeat() {
        const Analysis analysis = analysed(m_strummed, u"default"_qs, {Vocabulary::MajorMinor, {}});
        const QStringList chords{u"A:min"_qs, u"F:maj"_qs, u"C:maj"_qs, u"G:maj"_qs};
        for (int change = 1; change < 4; ++change) {
            QCOMPARE(labelAt(analysis.chords, 4 * change - 0.1), chords[change - 1]);
            QCOMPARE(labelAt(analysis.chords, 4 * change + 0.1), chords[change]);
        }
    }

    void aThreeSecondClipIsEnough() {
        QCOMPARE(triadAt(analysed(m_scratch.make(u"clip.wav"_qs, u"sox strummed.wav $0 trim 4 3"_qs)), 1.5), u"F:maj");
    }

    void detuningAndLevelDoNotMatter() {
        for (const QString& effect : {u"speed 40c"_qs, u"speed -40c"_qs, u"gain -55"_qs, u"gain 25"_qs})
            QCOMPARE(triadAt(analysed(m_scratch.make(u"changed.wav"_qs, u"sox -V0 strummed.wav $0 "_qs + effect)), 10),
                     u"C:maj");
    }

    void aTuningSetByHandIsAppliedOnce() {
        const QString path = m_scratch.make(u"sharp.wav"_qs, u"sox strummed.wav $0 speed 38c"_qs);
        QCOMPARE(triadAt(analysed(path, u"default"_qs, {Vocabulary::Full, 38}), 10), u"C:maj");
        QCOMPARE(triadAt(analysed(path, u"default"_qs, {Vocabulary::Full, 138}), 10), u"B:maj");
    }

    void whatIsNotMusicIsNoChord_data() {
        QTest::addColumn<QString>("effect");
        QTest::newRow("silence") << u"trim 0 5"_qs;
        QTest::newRow("white noise") << u"synth 8 whitenoise gain -12"_qs;
        QTest::newRow("pink noise") << u"synth 8 pinknoise gain -12"_qs;
        QTest::newRow("a few samples") << u"synth 0.002 whitenoise"_qs;
    }
    void whatIsNotMusicIsNoChord() {
        QFETCH(const QString, effect);
        const QString path = m_scratch.make(u"other.wav"_qs, u"sox -R -n -r 44100 -b 16 $0 "_qs + effect);
        const Analysis analysis = analysed(path);
        QCOMPARE(textOf(analysis.chords).section(u' ', 0, -2), u"N");
        QVERIFY(analysis.keys.isEmpty());
        QVERIFY(coversTheSong(analysed(path, u"ew3"_qs)));
    }

    void aRestBetweenChordsIsNoChord() {
        const Analysis analysis = analysed(m_scratch.make(u"rest.wav"_qs, u"sox strummed.wav $0 pad 2@4"_qs));
        QCOMPARE(triadAt(analysis, 3), u"A:min");
        QCOMPARE(triadAt(analysis, 5), u"N");
        QCOMPARE(triadAt(analysis, 7), u"F:maj");
    }

    void aVocabularyLimitsLabelsAndAlternatives() {
        const Analysis analysis = analysed(demoSong(), u"default"_qs, {Vocabulary::MajorMinor, {}});
        const ChordChoices choices(analysis.evidence, Vocabulary::MajorMinor);
        for (const Segment& segment : analysis.chords) {
            QVERIFY(belongsTo(segment.chord, Vocabulary::MajorMinor));
            double sum = 0;
            for (const Alternative& alternative : rankChords(choices, segment, 1000))
                sum += belongsTo(alternative.chord, Vocabulary::MajorMinor) ? alternative.probability.value_or(0) : 0;
            VERIFY_NEAR(sum, 1, 1e-3);
        }
    }

    void everyKeyIsTreatedAlike() {
        const Model model = loadModel(u"default"_qs);
        const Chroma chroma = analysed(demoSong()).chroma;
        const Segments plain = decodeChords(weighChords(model, chroma), Vocabulary::Full, 39);
        Segments raised = decodeChords(weighChords(model, chroma.transposed(5)), Vocabulary::Full, 39);
        transposeRange(raised, {0, 39}, -5);
        VERIFY_AT_LEAST(ChordScores(plain, raised)[Measure::TetradsInv], 0.98);
    }

    void repeatedPassagesShareASectionName() {
        const QString song = m_scratch.make(
            u"twice.wav"_qs, u"sox '%1' part.wav trim 0.6 36.923 && sox part.wav part.wav $0"_qs.arg(demoSong()));
        const QList<Section> sections = analysed(song).sections;
        const auto nameAt = [&](double time) { return sections[firstEndingAfter(sections, time)].name; };
        VERIFY_AT_LEAST(sections.size(), 2);
        QCOMPARE(sections.first().name, u"A");
        QCOMPARE(nameAt(5), nameAt(41.9));
        QCOMPARE(nameAt(25), nameAt(61.9));
    }

    void threadsDoNotChangeTheResult() {
        setThreadCount(1);
        const Segments alone = analysed(demoSong()).chords;
        setThreadCount(4);
        QCOMPARE(analysed(demoSong()).chords, alone);
    }

    /// Floors a little under the figures in the manual, so that a change which costs accuracy is noticed.
    void accuracyHolds_data() {
        QTest::addColumn<double>("least");
        QTest::newRow("ew3 audio/guitarset majmin") << 0.74;
        QTest::newRow("ew3 audio/songs majmin") << 0.85;
        QTest::newRow("default audio/songs majmin") << 0.95;
        QTest::newRow("default audio/guitarset majmin") << 0.84;
        QTest::newRow("default audio/guitarset downbeat_f") << 0.6;
        QTest::newRow("default audio/drums beat_f") << 0.9;
        QTest::newRow("default billboard majmin") << 0.83;
    }
    void accuracyHolds() {
        REQUIRE_CORPORA();
        QFETCH(const double, least);
        const QStringList words = QString::fromUtf8(QTest::currentDataTag()).split(u' ');
        const Corpus corpus = readCorpus(corpusPath(words[1]));
        const auto results =
            evaluateModel(corpus.hasColumn(u"split"_qs) ? corpus.split(u"dev"_qs) : corpus, loadModel(words[0]));
        VERIFY_AT_LEAST(resultsJson(results)[u"overall"].toObject()[words[2]].toDouble(), least);
    }
};

QTEST_GUILESS_MAIN(RecognitionTest)
#include "recognition.moc"
