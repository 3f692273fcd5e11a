#include "core/timeline/edits.h"
#include "core/timeline/grid_edits.h"
#include "core/timeline/structure.h"
#include "tests/support/fixtures.h"

using namespace chordline;
using namespace chordline::test;

namespace {

BeatGrid steadyGrid(int beats, double gap) {
    BeatGrid grid;
    for (int beat = 0; beat < beats; ++beat) {
        grid.times << beat * gap;
        grid.positions << beat % 4 + 1;
    }
    return grid;
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

    Segments m_lane;

private slots:
    void init() { m_lane = laneOf(u"C 2 G 4 - 5 A:min 8"_qs); }

    void aLabelCutsWhatWasUnderIt() {
        setLabel(m_lane, {1, 4.5}, Chord::parse(u"F"));
        QCOMPARE(textOf(m_lane), u"C 1 F 4.5 - 5 A:min 8");
        QVERIFY(m_lane[1].checked && m_lane[1].origin == Origin::Typed && !m_lane[0].isSettled());
    }

    void clearedTimeIsNotNoChord() {
        clearRange(m_lane, {1, 3});
        QCOMPARE(textOf(m_lane), u"C 1 - 3 G 4 - 5 A:min 8");
        QCOMPARE(textOf(withGapsAsUnknown(m_lane)), u"C 1 X 3 G 4 X 5 A:min 8");
    }

    void splitAndJoinKeepNotes() {
        m_lane[1].note = u"late"_qs;
        splitAt(m_lane, 3);
        QCOMPARE(textOf(m_lane), u"C 2 G 3 G 4 - 5 A:min 8");
        joinRange(m_lane, {1, 3.5});
        QCOMPARE(textOf(m_lane), u"C 4 - 5 A:min 8");
        QCOMPARE(m_lane[0].note, u"late");
    }

    void aBoundaryMovesForBothNeighboursAndNoFurther() {
        moveBoundary(m_lane, 2, 3);
        moveBoundary(m_lane, 4, 7);
        QCOMPARE(textOf(m_lane), u"C 3 G 5 A:min 8");
        QCOMPARE(moveBoundary(m_lane, 3, -1), shortestSegment);
    }

    void quantisingDropsWhatShrinksToNothing() {
        m_lane = laneOf(u"C 1.9 D 2.1 G 3.4 F 5"_qs);
        quantise(m_lane, {0, 5}, steadyGrid(12, 0.5), 1);
        QCOMPARE(textOf(m_lane), u"C 2 G 3.5 F 5");
    }

    void pastingFollowsTheTempo() {
        const Segments passage = copyInBeats(m_lane, {0, 4}, steadyGrid(20, 0.5));
        Segments other;
        pasteInBeats(other, passage, 1, steadyGrid(20, 0.25), 10);
        QCOMPARE(textOf(other), u"- 1 C 2 G 3");
    }

    void replacingGoesBySound() {
        m_lane = laneOf(u"Db 1 F 2 C#:maj 3"_qs);
        QCOMPARE(replaceChord(m_lane, {0, 3}, Chord::parse(u"C#"), Chord::parse(u"Db:7")), 2);
        transposeRange(m_lane, {0.5, 2}, 2);
        QCOMPARE(textOf(m_lane), u"Db:7 0.5 Eb:7 1 G 2 Db:7 3");
    }

    void aNewAnalysisLeavesAPersonsWorkAlone() {
        m_lane[1].checked = true;
        refreshRecognised(m_lane, laneOf(u"D 1 E 6 F 8"_qs));
        QCOMPARE(textOf(m_lane), u"D 1 E 2 G 4 - 5 E 6 F 8");
        QCOMPARE(textOf(withUncheckedAsUnknown(m_lane)), u"X 1 X 2 G 4 - 5 X 6 X 8");
    }

    void aRepeatIsFilledAroundSettledChords() {
        m_lane = laneOf(u"C 1 G 4 N 7 B 8"_qs);
        m_lane.last().checked = true;
        applyToRepeat(m_lane, {0, 4}, {{4.1, 8.1}, 2}, steadyGrid(20, 0.5));
        QCOMPARE(textOf(m_lane), u"C 1 G 4 D 5 A 7 B 8");
    }

    void halvingUndoesDoubling() {
        BeatGrid grid = steadyGrid(9, 0.5);
        doubleTempo(grid);
        QCOMPARE(grid.tempo(), 240);
        halveTempo(grid);
        QCOMPARE(grid, steadyGrid(9, 0.5));
    }

    void barsCanBeRecounted() {
        BeatGrid grid = steadyGrid(8, 0.5);
        shiftBarLines(grid);
        QCOMPARE(grid.positions, QList({4, 1, 2, 3, 4, 1, 2, 3}));
        QCOMPARE(grid.barNumbers().first(), 0);
        setMetre(grid, 2, true);
        QCOMPARE(grid.metre(), u"6/8");
    }

    void addingABeatKeepsTheOtherBarLines() {
        BeatGrid grid = steadyGrid(6, 0.5);
        addBeat(grid, 0.75);
        QCOMPARE(grid.positions, QList({1, 2, 3, 4, 5, 1, 2}));
        removeBeat(grid, 2);
        QCOMPARE(grid, steadyGrid(6, 0.5));
    }

    void tapsReplaceTheBeatsBetweenThem() {
        BeatGrid grid = steadyGrid(9, 0.25);
        tapBeat(grid, 0.51, {});
        tapBeat(grid, 1.02, 0.51);
        QCOMPARE(grid.times.mid(0, 4), QList({0.0, 0.25, 0.51, 1.02}));
    }

    void aChangeOfKeyCanBeTakenBack() {
        QList<KeySpan> keys;
        setKeyFrom(keys, 0, Key::fromPitchClass(2, false), 60);
        setKeyFrom(keys, 30, Key::fromPitchClass(4, true), 60);
        QCOMPARE(keyAt(keys, 45).value_or(Key()).label(), u"E:min");
        setKeyFrom(keys, 30, Key::fromPitchClass(2, false), 60);
        QCOMPARE(keys.size(), 1);
    }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing.moc"
