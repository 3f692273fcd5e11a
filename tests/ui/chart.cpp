#include "core/support/files.h"
#include "tests/support/window_driver.h"
#include "ui/chart/cell_editor.h"
#include "ui/chart/chart_page.h"
#include "ui/chart/chart_sheet.h"
#include "ui/chart/progression_search.h"
#include "ui/shell/welcome_page.h"

#include <QTableWidget>

using namespace chordline;
using namespace chordline::test;
using namespace chordline::ui;

namespace {

class Musician : public WindowDriver {
public:
    explicit Musician(const QStringList& files) : WindowDriver(files) { choose("chartView"); }

    Practice& practice() { return child<ChartPage>().practice(); }

    const Chart& chart() {
        settle();
        if (!QTest::qWaitFor([&] { return !practice().isBusy(); }, 60000))
            qFatal("the chart is never set");
        return practice().chart();
    }

    QString nameAt(double time) { return outlookAt(chart(), time).now.value_or(Cell()).symbol.text(); }

    void clickAt(double time) {
        chart();
        QTest::mouseClick(child<ChartSheet>().viewport(), Qt::LeftButton, {}, child<ChartSheet>().pointAt(time));
    }
};

} // namespace

class ChartView : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEarlierWindows(); }

    void clickingSeeksAndDraggingLoops() {
        Musician musician({demoSong()});
        const QList<Bar> bars = musician.chart().bars;
        musician.clickAt(bars[5].start);
        VERIFY_NEAR(musician.bench().cursor.time(), bars[5].start, 0.01);

        auto& sheet = musician.child<ChartSheet>();
        const QPoint to = sheet.pointAt(bars[4].start);
        QTest::mousePress(sheet.viewport(), Qt::LeftButton, {}, sheet.pointAt(bars[1].start));
        QMouseEvent move(QEvent::MouseMove, to, to, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(sheet.viewport(), &move);
        QTest::mouseRelease(sheet.viewport(), Qt::LeftButton, {}, to);
        QCOMPARE(musician.bench().player.loop(), TimeRange({bars[1].start, bars[4].end}));
        musician.clickAt(bars[9].start);
        QVERIFY(!musician.bench().player.loop());
    }

    void aChordIsTypedAsItIsWrittenUnderTheCapo() {
        Musician musician({demoSong()});
        const double time = musician.chart().bars[2].start + 0.2;
        musician.choose("capoUp");
        musician.choose("capoUp");
        musician.clickAt(time);
        musician.type(u"asus4\n"_qs);
        QCOMPARE(labelAt(musician.lane(), time), u"B:sus4"_qs);
        QCOMPARE(musician.nameAt(time), u"Asus4"_qs);
        musician.type(u"czz\n"_qs);
        QVERIFY(musician.child<CellEditor>().isVisible());
        musician.press("Esc Ctrl+Z");
        QVERIFY(!musician.bench().document.isModified());
    }

    void theSoundIsTransposedOnlyInTheChart() {
        Musician musician({demoSong()});
        const Segments before = musician.lane();
        const int tonic = musician.chart().key.value_or(Key()).tonic.pitchClass();
        musician.press("Ctrl+Up Ctrl+Up");
        QCOMPARE(musician.chart().key.value_or(Key()).tonic.pitchClass(), pitchClassOf(tonic + 2));
        QCOMPARE(musician.bench().player.settings().semitones, 2);
        musician.choose("transposeChart");
        QCOMPARE(musician.bench().player.settings().semitones, 0);
        musician.choose("transposeSound");
        QCOMPARE(musician.chart().key.value_or(Key()).tonic.pitchClass(), tonic);
        musician.choose("timelineView");
        QCOMPARE(musician.bench().player.settings().semitones, 0);
        QCOMPARE(musician.lane(), before);
    }

    void aSongComesBackAsItWasLeftWithoutAProjectFile() {
        Project left;
        std::optional<TimeRange> loop;
        {
            Musician musician({demoSong()});
            musician.clickAt(musician.chart().bars[2].start);
            musician.type(u"f#m7b5\n"_qs);
            musician.choose("capoUp");
            musician.press("Ctrl+Down Ctrl+PgDown Shift+L");
            left = musician.project();
            loop = musician.bench().player.loop();
            QVERIFY(loop && musician.window().close());
        }
        Musician musician({});
        auto* search = musician.child<WelcomePage>().findChild<QLineEdit*>();
        const auto* table = musician.child<WelcomePage>().findChild<QTableWidget*>();
        QTest::keyClicks(search, u"dem"_qs);
        QVERIFY(table->item(0, 2)->text().endsWith(u"BPM"));
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(musician.chart().options.capo, 1);
        QCOMPARE(musician.chart().options.transpose, -1);
        QCOMPARE(musician.project(), left);
        QCOMPARE(musician.bench().player.settings().speedPercent, 90);
        QCOMPARE(musician.bench().player.loop(), loop);
    }

    void openingTheSameSongAgainKeepsItsLoop() {
        Musician musician({demoSong()});
        musician.clickAt(musician.chart().bars[2].start);
        musician.press("Shift+L");
        const std::optional<TimeRange> loop = musician.bench().player.loop();
        QVERIFY(loop);
        musician.window().files().open({demoSong()});
        musician.chart();
        QCOMPARE(musician.bench().player.loop(), loop);
    }

    void correctionsKeptByAnotherWindowAreNotReplaced() {
        Musician first({demoSong()});
        first.clickAt(10);
        first.type(u"bdim\n"_qs);
        {
            Musician second({demoSong()});
            second.clickAt(20);
            second.type(u"eaug\n"_qs);
            QVERIFY(second.window().close());
        }
        first.expectButton(u"Cancel"_qs);
        QVERIFY(!first.window().close());
    }

    void cuesAndLyricsAreExported() {
        const Scratch scratch;
        Musician musician({demoSong(), scratch.write(u"demo.lrc"_qs, "[00:10.00]Sing along\n")});
        musician.clickAt(5);
        musician.expectDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText(u"drums enter"_qs);
            dialog.accept();
        });
        musician.press("Shift+W");
        for (const QString& name : {u"chart.txt"_qs, u"chart.pdf"_qs}) {
            musician.expectFileName(scratch.path(name));
            musician.choose("exportChart");
        }
        const QByteArray text = readFile(scratch.path(u"chart.txt"_qs));
        QVERIFY(text.contains("Sing along") && text.contains("drums enter"));
        QVERIFY(readFile(scratch.path(u"chart.pdf"_qs)).startsWith("%PDF"));
    }

    void aFoundProgressionOpensItsSongThere() {
        const Scratch scratch;
        const QString song =
            scratch.strum(u"a.wav"_qs, {u"A2 A3 C#4 E4"_qs, u"E2 G3 B3 E4"_qs, u"A2 A3 C#4 E4"_qs, u"D3 A3 D4 F#4"_qs});
        Musician musician({});
        musician.choose("findProgression");
        auto& search = musician.child<ProgressionSearch>();
        search.setFolder(scratch.path());
        QTest::keyClicks(search.findChild<QLineEdit*>(), u"ii V I"_qs);
        auto* table = search.findChild<QTableWidget*>();
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 1, 60000);
        table->setCurrentCell(0, 0);
        QTest::keyClick(table, Qt::Key_Return);
        musician.settle();
        QCOMPARE(musician.project().source, song);
        VERIFY_NEAR(musician.bench().cursor.time(), 4, 0.3);
    }
};

WINDOW_TEST_MAIN(ChartView)
#include "chart.moc"
