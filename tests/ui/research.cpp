#include "core/evaluation/chord_scores.h"
#include "core/formats/lab.h"
#include "core/support/files.h"
#include "tests/support/window_driver.h"
#include "ui/corpus/error_browser.h"
#include "ui/corpus/song_table.h"
#include "ui/document/model_library.h"
#include "ui/panels/align_panel.h"
#include "ui/panels/compare_panel.h"
#include "ui/timeline/timeline_view.h"
#include "ui/training/training_window.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableWidget>

using namespace chordline;
using namespace chordline::test;
using namespace chordline::ui;

namespace {

/// Songs of two chords, the last with labels that are wrong from 4 s on.
QString writeCorpus(const Scratch& scratch, int songs) {
    const QString first = scratch.strum(u"song0.wav"_qs, {u"C3 G3 C4 E4"_qs, u"G2 G3 B3 D4"_qs});
    for (int song = 0; song < songs; ++song) {
        QFile::copy(first, scratch.path(u"song%1.wav"_qs.arg(song)));
        scratch.write(u"song%1.lab"_qs.arg(song), song + 1 < songs ? "0 4 C\n4 8 G\n" : "0 4 C\n4 8 G:min\n");
    }
    return scratch.path();
}

} // namespace

class Research : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEarlierWindows(); }

    void misplacedLabelsAreFixedInOneClickAndOneUndoStep() {
        const Scratch scratch;
        WindowDriver driver(
            {demoSong(),
             scratch.write(u"late.lab"_qs, labText(aligned(demoLabels(), {TimeMap::linear(1.3, 1.01), 0})))});
        const Segments imported = driver.lane();
        QVERIFY(!driver.notice("fit").isEmpty());
        clickButton(driver.window(), u"Correct the Labels"_qs);
        driver.settle();
        VERIFY_AT_LEAST(ChordScores(demoLabels(), driver.lane())[Measure::Root], 0.96);
        driver.press("Ctrl+Z");
        QCOMPARE(driver.lane(), imported);
    }

    void labelsAreShiftedByAFieldAndRestored() {
        WindowDriver driver({demoSong(), sourcePath(u"resources/demo/demo.lab"_qs)});
        QVERIFY(driver.notice("fit").isEmpty());
        const double boundary = driver.lane()[3].start;
        driver.press("Ctrl+L");
        driver.child<AlignPanel>().findChild<QDoubleSpinBox*>()->setValue(0.75);
        VERIFY_NEAR(driver.lane()[3].start, boundary + 0.75, 1e-6);
        clickButton(driver.window(), u"Apply"_qs);
        driver.press("Ctrl+L");
        clickButton(driver.window(), u"Original Times"_qs);
        VERIFY_NEAR(driver.lane()[3].start, boundary, 1e-6);
    }

    void draggingABoundaryPinsIt() {
        WindowDriver driver({demoSong(), sourcePath(u"resources/demo/demo.lab"_qs)});
        const Segments before = driver.lane();
        driver.press("Ctrl+F Ctrl+L");
        QTest::qWait(400);
        driver.drag(driver.project().lanes[0].name, before[3].start, before[3].start + 1, Qt::ShiftModifier);
        VERIFY_NEAR(driver.lane()[9].start, before[9].start + 1, 0.1);
    }

    void anotherSongEndsAligningAndComparing() {
        WindowDriver driver({demoSong(), sourcePath(u"resources/demo/demo.lab"_qs)});
        driver.press("Ctrl+L");
        driver.window().files().open({demoSong()});
        driver.settle();
        QVERIFY(driver.child<AlignPanel>().isHidden() && driver.child<ComparePanel>().isHidden());
    }

    void keysStepThroughTheDifferences() {
        const Scratch scratch;
        WindowDriver driver({demoSong(), scratch.write(u"truth.lab"_qs, "0 4 C\n4 8 G\n8 20 A:min\n"),
                             scratch.write(u"other.lab"_qs, "0 2 C\n2 4 C:7\n4 8 G\n8 20 C\n")});
        const Comparison& comparison = driver.bench().comparison;
        QVERIFY(driver.child<ComparePanel>().isVisible());
        VERIFY_NEAR(comparison.scores()[Measure::Root], 0.4, 1e-9);
        const auto selectedKind = [&] {
            return comparison.selected().value_or(Comparison::Difference{{}, ErrorKind::None}).kind;
        };
        driver.press("]");
        QCOMPARE(selectedKind(), ErrorKind::Extension);
        driver.press("]");
        QCOMPARE(selectedKind(), ErrorKind::Relative);
    }

    void aCellOfTheCorpusLeadsToItsPassage() {
        const Scratch scratch;
        writeCorpus(scratch, 3);
        scratch.write(u"broken.wav"_qs, "not sound");
        scratch.write(u"broken.lab"_qs, "0 1 C\n");
        WindowDriver driver({scratch.path()});
        QCOMPARE(driver.bench().views.current(), ui::View::Corpus);
        driver.press("F9");
        driver.settle();
        driver.expectFileName(scratch.path(u"report.html"_qs));
        driver.choose("exportResults");
        driver.settle();
        QVERIFY(readFile(scratch.path(u"report.html"_qs)).contains("song2"));
        QCOMPARE(std::ranges::count_if(driver.bench().corpus.systems()[0].results,
                                       [](const TrackResult& song) { return song.chords.has_value(); }),
                 3);

        auto& errors = driver.child<ErrorBrowser>();
        QTRY_VERIFY(!errors.isBusy());
        static_cast<QTableWidget*>(errors.findChild<QTabWidget*>()->currentWidget())
            ->setCurrentCell(int(ErrorKind::Parallel), 0);
        auto* passages = errors.findChild<QListWidget*>();
        QTest::mouseClick(passages->viewport(), Qt::LeftButton, {},
                          passages->visualItemRect(passages->item(0)).center());
        driver.settle();
        QCOMPARE(driver.project().source, scratch.path(u"song2.wav"_qs));
        QCOMPARE(driver.bench().views.current(), ui::View::Timeline);
        VERIFY_NEAR(driver.bench().cursor.target().start, 4, 0.2);
    }

    void aSavedCorrectionReachesTheCorpus() {
        const Scratch scratch;
        WindowDriver driver({writeCorpus(scratch, 1)});
        driver.press("F9");
        driver.settle();
        const auto majMin = [&] {
            return driver.bench().corpus.systems()[0].results[0].chords.value_or(ChordScores())[Measure::MajMin];
        };
        QVERIFY(majMin() < 0.6);

        driver.child<SongTable>().selectRow(0);
        QTest::keyClick(&driver.child<SongTable>(), Qt::Key_Return);
        driver.settle();
        driver.bench().editor.label({4, 8}, Chord::parse(u"G"));
        driver.expectFileName(scratch.path(u"song0.chordline"_qs));
        driver.press("Ctrl+S");
        driver.settle();
        VERIFY_AT_LEAST(majMin(), 0.9);
    }

    void aModelIsTrainedJudgedAndAdopted() {
        const Scratch scratch;
        WindowDriver driver({writeCorpus(scratch, 5)});
        driver.choose("train");
        auto& training = driver.child<TrainingWindow>();
        auto* recipes = training.findChild<QComboBox*>();
        recipes->setCurrentIndex(recipes->findData(u"ew1"_qs));
        clickButton(training, u"Train"_qs);
        QTRY_VERIFY_WITH_TIMEOUT(!training.isBusy(), 120000);
        QCOMPARE(training.findChild<QTableWidget*>()->rowCount(), 1);
        clickButton(training, u"Adopt"_qs);
        QCOMPARE(recognisers().last().path, driver.bench().preferences.model());
        training.close();
        driver.window().files().open({scratch.path(u"song0.wav"_qs)});
        driver.settle();
        QCOMPARE(driver.project().model, recognisers().last().path);
        QCOMPARE(labelAt(driver.lane(), 6), u"G:maj"_qs);
    }

    void closingDuringTrainingOrScoringIsSafe() {
        const Scratch scratch;
        writeCorpus(scratch, 5);
        for (const int milliseconds : {0, 60, 400}) {
            WindowDriver driver({scratch.path()});
            driver.choose("train");
            clickButton(driver.child<TrainingWindow>(), u"Train"_qs);
            driver.bench().corpus.run(0, {{u"default"_qs, {}}, {}, {}}, {0, 1, 2, 3, 4});
            QTest::qWait(milliseconds);
            QVERIFY(driver.window().close());
        }
    }
};

WINDOW_TEST_MAIN(Research)
#include "research.moc"
