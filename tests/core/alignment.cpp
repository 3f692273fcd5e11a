#include "core/alignment/alignment.h"
#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/evaluation/chord_scores.h"
#include "core/timeline/lane.h"
#include "tests/support/fixtures.h"

using namespace chordline;
using namespace chordline::test;

class Aligning : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_fit = std::make_unique<ChordFit>(analyse(Source::load(demoSong()), loadModel(u"default"_qs)).evidence);
    }

    void offsetSpeedAndKeyAreFoundTogether() {
        for (const Alignment& wrong : {Alignment{TimeMap::linear(1.7, 1), 0},
                                       {TimeMap::linear(0.4, 1.04), 1},
                                       {TimeMap::linear(23, 0.97), -5}}) {
            const Segments labels = aligned(demoLabels(), wrong);
            const FoundAlignment result = findAlignment(*m_fit, labels, AlignMode::Linear);
            QCOMPARE(result.alignment.semitones, -wrong.semitones);
            QVERIFY(result.isWorthOffering());
            for (const double time : {5.0, 35.0})
                VERIFY_NEAR(result.alignment.map(wrong.map(time)), time, 0.1);
        }
    }

    void labelsThatFitStayWhereTheyAre() {
        for (const AlignMode mode : {AlignMode::Linear, AlignMode::Warp})
            QCOMPARE(findAlignment(*m_fit, demoLabels(), mode).alignment, Alignment());
    }

    void warpingFollowsDrift() {
        const Segments bent = aligned(demoLabels(), {{{{0, 0}, {12, 12.9}, {26, 25.3}, {40, 40}}}, 0});
        const auto scoreAfter = [&](AlignMode mode) {
            return ChordScores(demoLabels(), aligned(bent, findAlignment(*m_fit, bent, mode).alignment))[Measure::Root];
        };
        VERIFY_AT_LEAST(scoreAfter(AlignMode::Warp), std::max(0.88, scoreAfter(AlignMode::Linear) + 0.02));
    }

    void anotherSongsLabelsAreLeftAlone() {
        const Segments other =
            laneOf(u"Eb:min 3.1 A 4.9 C#:min 9 F 10.2 B 15 D:min 16.3 F# 21 C:min 26.5 E 28 Bb 33.3 G#:min 39"_qs);
        const FoundAlignment result = findAlignment(*m_fit, other, AlignMode::Warp);
        QVERIFY(result.isAnotherSong());
        QCOMPARE(result.alignment, Alignment());
    }

    void aSongOnOneChordStillOwnsItsLabels() {
        const Scratch scratch;
        const QString song = scratch.strum(u"a.wav"_qs, QStringList(5, u"E2 G#3 B3 E4"_qs));
        const ChordFit fit(analyse(Source::load(song), loadModel(u"default"_qs)).evidence);
        QVERIFY(!findAlignment(fit, laneOf(u"E 6 X 7 E 15 X 16 E 20"_qs), AlignMode::Linear).isAnotherSong());
    }

    void oneAnchorShiftsTwoStretchAndThreeBend() {
        TimeMap map;
        map.pin({10, 11});
        QCOMPARE(map(50), 51.0);
        map.pin({20, 23});
        QCOMPARE(map(30), 35.0);
        map.pin({15, 16});
        QCOMPARE(map(12.5), 13.5);
        QCOMPARE(map.inverse()(map(17)), 17.0);
    }

    void theOriginalComesBackEvenFromBeforeZero() {
        Lane lane{{}, laneOf(u"C 1 G:7/3 3 A:min 6"_qs)};
        lane.realign({TimeMap::linear(-2, 1.02), 2});
        QCOMPARE(lane.segments.first().chord.label(), u"A:7/3"_qs);
        lane.realign({});
        QCOMPARE(textOf(lane.segments), u"C 1 G:7/3 3 A:min 6"_qs);
    }

private:
    std::unique_ptr<ChordFit> m_fit;
};

QTEST_GUILESS_MAIN(Aligning)
#include "alignment.moc"
