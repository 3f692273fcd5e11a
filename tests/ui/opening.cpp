#include "core/evaluation/chord_scores.h"
#include "core/formats/label_formats.h"
#include "tests/support/window_driver.h"
#include "ui/shell/welcome_page.h"
#include "ui/support/theme.h"

#include <QDropEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QTableWidget>

using namespace chordline;
using namespace chordline::test;

class OpeningTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void init() { forgetEarlierWindows(); }

    void fromOpeningAFileToExportingItsLabels() {
        WindowDriver driver;
        driver.expectFileName(demoSong());
        driver.press("Ctrl+O");
        VERIFY_CONTAINS(driver.window().windowTitle(), u"demo");
        VERIFY_AT_LEAST(driver.project().grid.value.size(), 60);

        driver.expectButton(u"Write Them as They Are"_qs);
        driver.expectFileName(m_scratch.path(u"out"_qs));
        driver.press("Ctrl+Shift+E");
        VERIFY_AT_LEAST(ChordScores(demoLabels(), readLabels(m_scratch.path(u"out.lab"_qs)))[Measure::Root], 0.9);
    }

    void theChordsAndTheWaveformAreDrawn() {
        WindowDriver driver({demoSong()});
        const QImage picture = driver.child<ui::TimelineView>().grab().toImage();
        const QColor chord = ui::theme().chordColour(Chord::parse(labelAt(driver.lane(), 2.5)));
        QCOMPARE(picture.pixel(driver.pointAt(u"Recognised"_qs, 2.6)), chord.rgb());
        QCOMPARE(picture.pixelColor(driver.pointAt(u"Waveform"_qs, 2.6)), ui::theme().accent);
    }

    void theWelcomePageOpensTheDemoAndThenListsIt() {
        WindowDriver driver;
        clickButton(driver.window(), u"Try the Demo Song"_qs);
        driver.settle();
        VERIFY_AT_LEAST(driver.lane().size(), 10);
        driver.press("Ctrl+W");
        QVERIFY(driver.lane().isEmpty());
        auto* songs = driver.child<ui::WelcomePage>().findChild<QTableWidget*>();
        QCOMPARE(songs->item(0, 0)->text(), u"Demo song"_qs);
        songs->setCurrentCell(0, 0);
        QTest::keyClick(songs, Qt::Key_Return);
        driver.settle();
        VERIFY_AT_LEAST(driver.lane().size(), 10);
    }

    void droppedLabelsBecomeALane() {
        WindowDriver driver;
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(sourcePath(u"resources/demo/demo.lab"_qs)), QUrl::fromLocalFile(demoSong())});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        QTRY_COMPARE_WITH_TIMEOUT(driver.project().lanes.size(), 2, 60000);
        QCOMPARE(driver.lane(), demoLabels());
    }

    void anUnreadableFileLeavesTheOpenSong() {
        WindowDriver driver({demoSong()});
        driver.window().files().open({m_scratch.write(u"<b>broken.wav"_qs, "RIFF, and then nothing of use")});
        driver.settle();
        VERIFY_CONTAINS(driver.notice("problem"), u"<b>broken.wav: it is not a sound");
        QCOMPARE(driver.project().source, demoSong());
    }

    void cancellingLeavesTheWaveformToWorkWith() {
        WindowDriver driver;
        connect(
            &driver.bench().loader, &ui::Loader::opened, this, [&] { clickButton(driver.window(), u"Cancel"_qs); },
            Qt::QueuedConnection);
        driver.window().files().open(
            {m_scratch.make(u"long.wav"_qs, u"sox '%1' -r 11025 -c 1 $0 repeat 15"_qs.arg(demoSong()))});
        driver.settle();
        QVERIFY(driver.bench().document.recording());
        QVERIFY(driver.project().lanes.isEmpty());
        driver.press("F5");
        VERIFY_AT_LEAST(driver.lane().size(), 100);
    }

    void closingDuringAnAnalysisAsksNothing() {
        WindowDriver driver;
        driver.window().files().open({demoSong()});
        QVERIFY(driver.window().close());
    }

    void clickingSeeksAndTheWheelZoomsAboutThePointer() {
        WindowDriver driver({demoSong()});
        auto& timeline = driver.child<ui::TimelineView>();
        driver.click(u"Waveform"_qs, 12);
        VERIFY_NEAR(driver.bench().cursor.time(), 12, 0.03);
        const QPoint point = driver.pointAt(u"Waveform"_qs, 12);
        QWheelEvent wheel(point, timeline.mapToGlobal(point), {}, {0, 360}, {}, Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&timeline, &wheel);
        QTRY_VERIFY(timeline.axis().view().length() < 11);
        VERIFY_NEAR(timeline.axis().timeAt(point.x()), 12, 0.05);
    }

    void withoutASoundDeviceTheWindowSaysWhy() {
        WindowDriver driver({demoSong()});
        driver.press("Space");
        QTRY_VERIFY(driver.notice("sound").contains(u"no output device"));
        QVERIFY(!driver.bench().player.isPlaying());
    }

    void theThemeIsRemembered() {
        WindowDriver().choose("darkTheme");
        WindowDriver driver;
        QVERIFY(driver.window().grab().toImage().pixelColor(20, 200).lightness() < 60);
        driver.choose("lightTheme");
        QVERIFY(driver.window().grab().toImage().pixelColor(20, 200).lightness() > 200);
    }

    void noKeyIsTakenTwiceOrBeginsAChord() {
        WindowDriver driver;
        QStringList taken = u"A B C D E F G H N X"_qs.split(u' ');
        for (const QString& letter : QStringList(taken))
            taken << u"Shift+"_qs + letter;
        for (const QAction* action : driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys.toString()), qPrintable(action->text()));
                taken << keys.toString();
            }
        }
    }
};

WINDOW_TEST_MAIN(OpeningTest)
#include "opening.moc"
