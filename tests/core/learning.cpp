#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/repeats.h"
#include "core/recognition/review.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace chordline;
using namespace chordline::test;

namespace {

/// Sixteen bars of the demo song.
constexpr double verse = 36.923;
constexpr TimeRange thirdBar{4.615, 6.923};

} // namespace

/// The song is the demo three times over, the last a tone higher.
class LearningTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Source m_source = Source::load(m_scratch.make(
        u"song.wav"_qs,
        u"sox '%1' a.wav trim 0.6 36.923 && sox a.wav b.wav pitch 200 && sox a.wav a.wav b.wav $0"_qs.arg(demoSong())));
    Analysis m_analysis = analyse(m_source, loadModel(u"default"_qs));
    SongLearner m_learner{m_analysis.evidence, m_analysis.chroma, m_analysis.chords, Vocabulary::Full};

    Segments relearned(const Segments& lane) const {
        return m_learner.relearn(lane, m_analysis.grid.value_or(BeatGrid()), m_analysis.keys);
    }

    Segments corrected(TimeRange range, QStringView label) const {
        Segments lane = m_analysis.chords;
        setLabel(lane, range, Chord::parse(label));
        return relearned(lane);
    }

private slots:
    void withoutExamplesNothingChanges() { QCOMPARE(relearned(m_analysis.chords), m_analysis.chords); }

    void anUnknownLabelReachesItsRepeatsInAnyKey() {
        const Segments lane = corrected(thirdBar, u"E:min(b7,11)");
        QCOMPARE(labelAt(lane, thirdBar.middle() + verse), u"E:min(b7,11)");
        QCOMPARE(labelAt(lane, thirdBar.middle() + 2 * verse), u"F#:min(b7,11)");
        QCOMPARE(labelAt(lane, 1 + verse), labelAt(m_analysis.chords, 1 + verse));
        QVERIFY(!lane[firstEndingAfter(lane, thirdBar.middle() + verse)].isSettled());
    }

    void theAnnotatorsSpellingIsKept() {
        QCOMPARE(labelAt(corrected(thirdBar, u"Fb:min7"), thirdBar.middle() + verse), u"Fb:min7");
    }

    void aNewBoundaryIsLearned() {
        Segments lane = m_analysis.chords;
        overwrite(lane, laneOf(u"- 4.615 E:min7 5.769 G:maj6/6 6.923"_qs, Origin::Typed));
        lane = relearned(lane);
        const Segment learned = lane[firstEndingAfter(lane, 6.4 + verse)];
        QCOMPARE(learned.chord.label(), u"G:maj6/6");
        VERIFY_NEAR(learned.start, 5.769 + verse, 0.25);
    }

    void aPersonsWorkAndGapsAreNeverTouched() {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> anywhere(0, m_analysis.duration - 3);
        Segments lane = m_analysis.chords;
        for (int round = 0; round < 25; ++round) {
            const double start = anywhere(random);
            const TimeRange range{start, start + 0.01 + double(random() % 30) / 10};
            if (round % 5 == 0)
                clearRange(lane, range);
            else if (round % 5 == 1)
                changeRange(lane, range, [](Segment& segment) { segment.checked = true; });
            else
                setLabel(lane, range, round % 5 == 2 ? Chord::unknown() : Chord::parse(u"C:7").transposed(round));
            const Segments learned = relearned(lane);
            QVERIFY(isOrdered(learned));
            for (const Segment& segment : std::as_const(lane))
                QVERIFY(!segment.isProtected() || learned.contains(segment));
            QCOMPARE(withGapsAsUnknown(learned).size() - learned.size(), withGapsAsUnknown(lane).size() - lane.size());
            lane = learned;
        }
    }

    void thePapersModelsLearnToo() {
        const Segments fixed = laneOf(u"- 4.615 E:min9 6.923"_qs, Origin::Imported);
        const Segments lane = chordsAround(fixed, analyse(m_source, loadModel(u"ew3"_qs)), Vocabulary::Full);
        QVERIFY(lane.contains(fixed.first()));
        QCOMPARE(labelAt(lane, thirdBar.middle() + verse), u"E:min9");
    }

    void aVocabularyLimitsWhatIsLearned() {
        const Analysis plain = analyse(m_source, loadModel(u"default"_qs), {Vocabulary::MajorMinor, {}});
        const Segments lane =
            chordsAround(laneOf(u"- 4.615 E:min9 6.923"_qs, Origin::Imported), plain, Vocabulary::MajorMinor);
        QCOMPARE(labelAt(lane, thirdBar.middle()), u"E:min9");
        QCOMPARE(labelAt(lane, thirdBar.middle() + verse), u"E:min");
    }

    void repeatsAreFoundWithTheirKey() {
        const std::vector<Repeat> repeats = findRepeats(m_learner.comparison(), {0, verse / 2});
        QCOMPARE(repeats.size(), 2);
        VERIFY_NEAR(repeats[0].range.start, verse, 0.2);
        VERIFY_NEAR(repeats[1].range.start, 2 * verse, 0.2);
        QCOMPARE(repeats[0].semitones, 0);
        QCOMPARE(repeats[1].semitones, 2);
    }

    void reviewStartsWhereAnAnswerReachesFurthest() {
        Segments lane = laneOf(u"C 2 D:7 4 C 6 F 8 C 10 D:7 12 C 14 D:7 16 G 18"_qs);
        for (Segment& segment : lane)
            segment.confidence = segment.chord.label() == u"C" ? 0.99 : 0.55;
        lane[3].confidence = 0.5;
        lane.last().checked = true;
        const std::vector<int> order = reviewOrder(lane);
        QCOMPARE(order.size(), 8);
        QCOMPARE(lane[order.front()].chord.label(), u"D:7");
        QCOMPARE(lane[order.back()].chord.label(), u"C");
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning.moc"
