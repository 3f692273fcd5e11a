#include "core/evaluation/chord_scores.h"
#include "core/formats/label_formats.h"
#include "core/timeline/edits.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>

using namespace chordline;
using namespace chordline::test;

namespace {

const QString mine = u"My labels"_qs;
const QString recognised = u"Recognised"_qs;

/// Where a bar of the demo song starts, counting from 1.
double bar(double number) {
    return 0.6 + (number - 1) * 240 / 104;
}

/// The demo with a lane of the first three bars, and the cursor on the second.
void startWithThreeChords(WindowDriver& driver) {
    driver.press("Ctrl+N Tab");
    driver.type(u"g\td\tem\n"_qs);
    driver.click(mine, bar(2.5));
}

QString labelsOf(const Segments& lane) {
    QStringList labels;
    for (const Segment& segment : lane)
        labels << segment.chord.label();
    return labels.join(u' ');
}

} // namespace

class AnnotatingTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString demoTwice() const {
        return m_scratch.make(
            u"twice.wav"_qs,
            u"sox '%1' part.wav trim 0 =37.523 && sox part.wav again.wav trim 0.6 && sox part.wav again.wav $0"_qs.arg(
                demoSong()));
    }

private slots:
    void init() { forgetEarlierWindows(); }

    void theDemoFromAnEmptyLane() {
        WindowDriver driver({demoSong()});
        driver.press("Ctrl+N");
        QVERIFY(driver.lane().isEmpty());
        driver.type(u"n\tg\td/f#\tem7\tcmaj7\tg\tD/3\tc\tdsus4  d\tc\tg/b\tam7\td7\tc\tg/b\tA:min7  d7\tg\tn\n"_qs);
        driver.expectFileName(m_scratch.path(u"typed.lab"_qs));
        driver.press("Ctrl+Shift+E");
        VERIFY_AT_LEAST(ChordScores(demoLabels(), readLabels(m_scratch.path(u"typed.lab"_qs)))[Measure::TetradsInv],
                        0.98);
    }

    void aMomentBeforeTheFirstBeatIsNoBar() {
        WindowDriver driver({m_scratch.make(u"prompt.wav"_qs, u"sox '%1' $0 trim 0.45"_qs.arg(demoSong()))});
        driver.press("Ctrl+N");
        driver.type(u"g\td\n"_qs);
        QCOMPARE(driver.lane()[0].start, 0.0);
        VERIFY_NEAR(driver.lane()[1].start, 2.908 - 0.45, 0.05);
    }

    void theDemoFromTheRecognisedLane() {
        WindowDriver driver({demoSong()});
        const Segments truth = demoLabels();
        driver.press("Home");
        for (int step = 0; step < 60 && countUnchecked(driver.lane()) > 0; ++step) {
            const Chord heard = chordsByDuration(excerpt(truth, driver.bench().cursor.target())).front();
            if (driver.bench().cursor.segment().value_or(Segment()).chord.soundsLike(heard)) {
                driver.press("V");
            } else {
                driver.type(heard.label() + u'\n');
                driver.press("Tab");
            }
        }
        QCOMPARE(countUnchecked(driver.lane()), 0);
        VERIFY_AT_LEAST(ChordScores(truth, driver.lane())[Measure::TetradsInv], 0.92);
    }

    void aWrongNameStaysWithItsReason() {
        WindowDriver driver({demoSong()});
        const Segments before = driver.lane();
        driver.type(u"c7alt\n"_qs);
        auto& entry = driver.child<ui::ChordEntry>();
        QVERIFY(entry.hasFocus());
        QVERIFY(!entry.draft().value_or(ui::Draft()).problem.isEmpty());
        driver.press("Backspace Backspace Backspace");
        QCOMPARE(driver.child<ui::KeyboardView>().litKeys(), QList({0, 4, 7, 10}));
        driver.press("Esc");
        QCOMPARE(driver.lane(), before);
    }

    void completionAndOtherNoteNames() {
        WindowDriver driver({demoSong()});
        driver.click(recognised, bar(3.5));
        driver.type(u"f#di"_qs);
        driver.press("Down Return");
        QCOMPARE(labelAt(driver.lane(), bar(3.5)), u"F#:dim");
        driver.choose("germanNotes");
        driver.type(u"b\n"_qs);
        QCOMPARE(labelAt(driver.lane(), bar(3.5)), u"Bb:maj");
    }

    void aNumberTakesAnAlternative() {
        WindowDriver driver({demoSong()});
        driver.click(recognised, bar(3.5));
        const QString second = driver.bench().editor.alternatives().at(1).chord.label();
        driver.press("2");
        QCOMPARE(labelAt(driver.lane(), bar(3.5)), second);
    }

    void thePickerBuildsAChord() {
        WindowDriver driver({demoSong()});
        startWithThreeChords(driver);
        driver.expectDialog([](QDialog& picker) {
            for (const QString& button : {u"A♭"_qs, u"min7"_qs, u"#11"_qs, u"OK"_qs})
                clickButton(picker, button);
        });
        driver.press("Ctrl+K");
        QCOMPARE(labelsOf(driver.lane()), u"G:maj Ab:min7(#11) E:min");
    }

    void aDragSnapsAndIsOneUndoStep() {
        WindowDriver driver({demoSong()});
        startWithThreeChords(driver);
        const Segments before = driver.lane();
        driver.drag(mine, before[1].start, bar(2.3));
        VERIFY_NEAR(driver.lane()[0].end, bar(2.25), 0.04);
        QCOMPARE(driver.lane()[1].start, driver.lane()[0].end);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.lane(), before);
        driver.drag(mine, before[1].start, bar(2.3), Qt::ShiftModifier);
        VERIFY_NEAR(driver.lane()[0].end, bar(2.3), 0.03);
        driver.press("Q");
        VERIFY_NEAR(driver.lane()[0].end, bar(2.25), 0.04);
    }

    void editingByKeys() {
        WindowDriver driver({demoSong()});
        startWithThreeChords(driver);
        driver.press("Right Right K");
        QCOMPARE(labelsOf(driver.lane()), u"G:maj D:maj D:maj E:min");
        driver.press("Ctrl+Shift+Up Alt+Right");
        VERIFY_NEAR(driver.lane()[2].start, bar(2.75), 0.04);
        QCOMPARE(labelsOf(driver.lane()), u"G:maj D:maj Eb:maj E:min");
        driver.press("J Shift+Tab Del");
        QCOMPARE(labelsOf(driver.lane()), u"D:maj E:min");
    }

    void copyPasteAndReplace() {
        WindowDriver driver({demoSong()});
        startWithThreeChords(driver);
        driver.drag(u"Waveform"_qs, bar(1), bar(3));
        driver.press("Ctrl+C");
        driver.click(u"Waveform"_qs, bar(5));
        driver.press("Ctrl+V Ctrl+V");
        VERIFY_NEAR(driver.lane().last().end, bar(9), 0.04);
        driver.expectDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentText(u"D"_qs);
            QTest::keyClicks(dialog.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly), u"d7"_qs);
            clickButton(dialog, u"Replace All"_qs);
            clickButton(dialog, u"Close"_qs);
        });
        driver.press("Ctrl+H");
        QCOMPARE(labelsOf(driver.lane()), u"G:maj D:7 E:min G:maj D:7 G:maj D:7");
    }

    void theTableEditsExactTimes() {
        WindowDriver driver({demoSong()});
        startWithThreeChords(driver);
        driver.press("Ctrl+T F2 Ctrl+A");
        driver.type(u"3,125\n"_qs);
        QTRY_COMPARE(driver.lane()[0].end, 3.125);
    }

    void lanesAreCopiedRenamedMovedHiddenAndRemoved() {
        WindowDriver driver({demoSong()});
        driver.press("Ctrl+D");
        driver.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), u"Ann"_qs);
            dialog.accept();
        });
        driver.press("Shift+F2 Shift+Down");
        QCOMPARE(driver.project().lanes[1].name, u"Ann");
        driver.choose("hideLane");
        QVERIFY(!driver.child<ui::TimelineView>().row(u"Ann"_qs));
        driver.choose("removeLane");
        QCOMPARE(driver.project().lanes.size(), 1);
        QCOMPARE(driver.bench().cursor.lane(), -1);
    }

    void theGridIsCorrectedAndSurvivesAnalysis() {
        WindowDriver driver({demoSong()});
        driver.press(">");
        driver.choose("metre34");
        driver.press("F5");
        VERIFY_NEAR(driver.project().grid.value.tempo().value_or(0), 208, 2);
        QCOMPARE(driver.project().grid.value.metre(), u"3/4");
        driver.choose("restoreGrid");
        driver.drag(u"Bars"_qs, driver.project().grid.value.times[4], bar(2.1));
        VERIFY_NEAR(driver.project().grid.value.times[4], bar(2.1), 0.03);
    }

    void anotherAnalysisKeepsAPersonsWork() {
        WindowDriver driver({demoSong()});
        driver.click(recognised, bar(1.5));
        driver.press("V W");
        driver.type(u"bass walks\n"_qs);
        const Segments kept = excerpt(driver.lane(), {bar(1.1), bar(2.9)});
        driver.bench().loader.analyseAgain({}, [](Project& project) { project.tuningCents = 100; });
        driver.settle();
        QCOMPARE(excerpt(driver.lane(), {bar(1.1), bar(2.9)}), kept);
        QCOMPARE(kept.last().note, u"bass walks");
        QVERIFY(labelAt(driver.lane(), bar(9.5)).startsWith(u"B:"));
    }

    void uncheckedChordsCanBeExportedAsUnknown() {
        WindowDriver driver({demoSong()});
        driver.click(recognised, bar(1.5));
        driver.press("V");
        driver.expectButton(u"Write Them as X"_qs);
        driver.expectFileName(m_scratch.path(u"honest.lab"_qs));
        driver.press("Ctrl+Shift+E");
        QCOMPARE(labelsOf(readLabels(m_scratch.path(u"honest.lab"_qs))).remove(u'X').trimmed(), u"G:maj");
    }

    void blindModeHidesTheRecogniser() {
        WindowDriver driver({demoSong()});
        driver.choose("blind");
        QVERIFY(!driver.child<ui::TimelineView>().row(recognised));
        QVERIFY(driver.bench().editor.likelyChords().empty());
        driver.press("Tab 1");
        QVERIFY(driver.lane().isEmpty());
    }

    void aCorrectionReachesItsRepeatInOneUndoStep() {
        WindowDriver driver({demoTwice()});
        const Segments before = driver.lane();
        driver.click(recognised, bar(3.5));
        driver.type(u"em11\n"_qs);
        QCOMPARE(labelAt(driver.lane(), bar(19.5)), u"E:min11");
        bool visited = false;
        for (auto count = driver.bench().learner.changes().size(); count > 0; --count) {
            driver.press("Y");
            visited = visited || driver.bench().cursor.target().contains(bar(19.5));
        }
        QVERIFY(visited);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.lane(), before);
        driver.press("Ctrl+Shift+Z");
        QCOMPARE(labelAt(driver.lane(), bar(19.5)), u"E:min11");
    }

    void oneFixCanStandAlone() {
        WindowDriver driver({demoTwice()});
        const QString repeat = labelAt(driver.lane(), bar(19.5));
        driver.click(recognised, bar(3.5));
        driver.type(u"em11\n"_qs);
        clickButton(driver.window(), u"Only this one"_qs);
        driver.press("Tab V");
        QCOMPARE(labelAt(driver.lane(), bar(3.5)), u"E:min11");
        QCOMPARE(labelAt(driver.lane(), bar(19.5)), repeat);
    }

    void withLearningOffRepeatsAreAppliedOnRequest() {
        WindowDriver driver({demoTwice()});
        driver.choose("learn");
        driver.click(recognised, bar(3.5));
        driver.type(u"em11\n"_qs);
        QVERIFY(labelAt(driver.lane(), bar(19.5)) != u"E:min11");
        driver.drag(u"Waveform"_qs, bar(1), bar(5));
        QString previewed;
        driver.expectDialog([&](QDialog& dialog) {
            QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QListWidget*>()->count() > 0, 30000);
            previewed = labelAt(driver.lane(), bar(19.5));
            dialog.accept();
        });
        driver.press("R");
        QCOMPARE(previewed, u"E:min11");
        QCOMPARE(labelAt(driver.lane(), bar(19.5)), u"E:min11");
    }

    void theReviewKeyGoesOnDownItsList() {
        WindowDriver driver({demoSong()});
        driver.press("U");
        const TimeRange first = driver.bench().cursor.target();
        QVERIFY(driver.bench().cursor.segment().value_or(Segment()).confidence < 0.9);
        driver.press("U");
        QVERIFY(driver.bench().cursor.target() != first);
    }
};

WINDOW_TEST_MAIN(AnnotatingTest)
#include "annotating.moc"
