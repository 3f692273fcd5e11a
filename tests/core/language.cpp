#include "core/analysis/models.h"
#include "core/formats/corpus.h"
#include "core/language/adaptive_model.h"
#include "core/language/chord_language.h"
#include "core/language/perplexity.h"
#include "core/training/labelled_songs.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace chordline;
using namespace chordline::test;

namespace {

/// Loops of a few chords each, which leave most symbols unseen.
std::vector<Sentence> randomSongs(std::mt19937& random, int count) {
    std::vector<Sentence> songs(count);
    for (Sentence& song : songs)
        for (int chord = 0; chord < 30; ++chord)
            song.push_back(chord >= 4 && random() % 5 != 0 ? song[chord - 4] : Symbol(random() % 15));
    return songs;
}

Segments eachForASecond(const QString& labels) {
    Segments lane;
    for (const QString& label : labels.split(u' '))
        lane << Segment({double(lane.size()), double(lane.size() + 1)}, Chord::parse(label));
    return lane;
}

} // namespace

class Language : public QObject {
    Q_OBJECT

private slots:
    void countedDistributionsSumToOne() {
        constexpr int symbols = 24;
        std::mt19937 random(3);
        for (const int order : {1, 2, 3, 6}) {
            NgramCounts counts(order);
            for (const Sentence& song : randomSongs(random, 12))
                counts.add(song);
            for (const Smoothing smoothing :
                 {Smoothing::None, Smoothing::Additive, Smoothing::JelinekMercer, Smoothing::KneserNey}) {
                const NgramSettings settings{smoothing, order,
                                             std::vector<float>(smoothing == Smoothing::None ? 0 : order, 0.6F)};
                for (const int length : {0, 1, 2, 7}) {
                    Sentence history = randomSongs(random, 1).front();
                    history.resize(length + 1);
                    double sum = 0;
                    for (history.back() = 0; history.back() < symbols; ++history.back()) {
                        NgramEvidence evidence;
                        counts.lookUp(history, 1, evidence);
                        sum += ngramProbabilities(evidence, settings, symbols).back();
                    }
                    VERIFY_NEAR(sum, 1, 1e-4);
                }
            }
        }
    }

    void theAdaptiveModelSumsToOneAndSeesOnlyThePast() {
        std::mt19937 random(4);
        const Dictionary dictionary(Scheme::Shorthand);
        const AdaptiveModel model = AdaptiveModel::train(randomSongs(random, 20), dictionary);
        const Sentence song = randomSongs(random, 1).front();
        const std::vector<float> whole = model.probabilities(song, dictionary);
        for (int position = 0; position < int(song.size()); ++position) {
            const std::vector<float> next = model.next({song.begin(), song.begin() + position}, dictionary);
            VERIFY_NEAR(std::accumulate(next.begin(), next.end(), 0.0), 1, 1e-4);
            VERIFY_NEAR(next[song[position]], whole[position], 1e-5);
            QVERIFY(std::ranges::min(next) > 0);
        }
    }

    void theBuiltInModelExpectsALoopAndNoticesASlip() {
        const ChordLanguage language(loadModel(u"language"_qs));
        const QString loop = u"C G A:min F "_qs;
        QCOMPARE(language.whatFollows(eachForASecond(loop + loop + u"C G"_qs), 10, 3).front().chord.label(),
                 u"A:min"_qs);
        const std::vector<float> bits = language.surprises(eachForASecond(loop.repeated(4) + u"C G# A:min F"_qs));
        QCOMPARE(std::ranges::count_if(bits, [](float each) { return each > ChordLanguage::surprisingBits; }), 1);
        QVERIFY(bits[17] > ChordLanguage::surprisingBits);
    }

    void theBeatlesGiveThePapersCountsAndHalfItsBits() {
        REQUIRE_CORPORA();
        const auto songs = loadLabelledSongs({readCorpus(corpusPath(u"isophonics/beatles.tsv"_qs))});
        const Perplexities counted =
            crossValidateNgrams(songs, {Scheme::Shorthand, false, Smoothing::JelinekMercer, 2, 2});
        QCOMPARE(counted.tokens, 14194);
        QCOMPARE(counted.dictionarySize, 204);
        QCOMPARE(counted.folds, 13);
        QVERIFY(
            crossValidateNgrams(songs, {Scheme::MajorMinor, false, Smoothing::Adaptive, 1, AdaptiveModel::fullOrder})
                .test < 3.1925 / 2);
    }
};

QTEST_GUILESS_MAIN(Language)
#include "language.moc"
