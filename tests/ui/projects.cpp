#include "core/formats/project_file.h"
#include "core/support/files.h"
#include "tests/support/window_driver.h"

#include <QProcess>

#include <csignal>
#include <random>
#include <sys/resource.h>

using namespace chordline;
using namespace chordline::test;

class ProjectsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QString m_song;
    QString m_project;

    void saveWithOneChord(WindowDriver& driver) const {
        driver.type(u"Bb13\n"_qs);
        driver.expectFileName(m_project);
        driver.press("Ctrl+S");
    }

    void makeProject() const {
        WindowDriver driver({m_song});
        saveWithOneChord(driver);
    }

    /// One edit, two seconds of further edits, and then SIGKILL.
    static void editUntilKilled() {
        qputenv("XDG_DATA_HOME", qgetenv("VICTIM_HOME"));
        WindowDriver driver({demoSong()});
        driver.type(u"Bb13\n"_qs);
        driver.press("Tab");
        for (const QDeadlineTimer deadline(2000); !deadline.hasExpired();)
            driver.press("Ctrl+Shift+Up");
        std::raise(SIGKILL);
    }

private slots:
    void initTestCase() {
        // workSurvivesBeingKilled() starts this program again, as its victim.
        if (qEnvironmentVariableIsSet("VICTIM_HOME"))
            editUntilKilled();
    }

    void init() {
        forgetEarlierWindows();
        m_scratch = std::make_unique<Scratch>();
        m_song = m_scratch->write(u"old/song.ogg"_qs, readFile(demoSong()));
        m_project = m_scratch->path(u"old/song.chordline"_qs);
    }

    void randomEditsUndoRedoAndReopenExactly_data() {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("seed %d", seed) << seed;
    }
    void randomEditsUndoRedoAndReopenExactly() {
        QFETCH(const int, seed);
        const QByteArrayList gestures =
            QByteArray(
                "Tab Tab Tab Shift+Tab Right Right Left Ctrl+Right Home End Shift+Right Shift+Left Ctrl+Shift+Right "
                "Ctrl+A Esc K K J Del Q S V Shift+V U Y O 1 3 Alt+Left Alt+Right Alt+Up Alt+Down Alt+Shift+Left "
                "Alt+Shift+Down Ctrl+C Ctrl+X Ctrl+V Ctrl+Shift+Up Ctrl+D Ctrl+N Up Down Down Shift+Up < > . T "
                "Shift+T Ins Shift+Del Ctrl+, Ctrl+Z")
                .split(' ');
        std::mt19937 random(seed);
        std::uniform_real_distribution<double> inView(0, 20);
        WindowDriver driver({m_song});
        const Project first = driver.project();
        for (int step = 0; step < 300; ++step) {
            const QList<Lane> lanes = driver.project().lanes;
            if (const auto kind = random() % 10; kind == 0)
                driver.type(random() % 2 == 0 ? u"f#m7b5/a\n"_qs : u"eb x\t\tc9\n"_qs);
            else if (kind == 1 && !driver.lane().isEmpty())
                driver.drag(lanes[driver.bench().cursor.lane()].name, driver.bench().cursor.target().start,
                            inView(random), Qt::ShiftModifier);
            else
                driver.press(gestures[qsizetype(random() % gestures.size())].constData());
            for (const Lane& lane : driver.project().lanes)
                QVERIFY2(isOrdered(lane.segments), qPrintable(u"step %1: %2"_qs.arg(step).arg(textOf(lane.segments))));
        }
        QUndoStack& steps = driver.bench().document.undoStack();
        const Project last = driver.project();
        const int count = steps.index();
        VERIFY_AT_LEAST(count, 60);
        driver.bench().document.saveAs(m_project);
        QVERIFY(readProjectFile(m_project) == last);
        steps.setIndex(0);
        QVERIFY(driver.project() == first);
        steps.setIndex(count);
        QVERIFY(driver.project() == last);
    }

    void aMovedFolderStillOpens() {
        makeProject();
        QVERIFY(QDir().rename(m_scratch->path(u"old"_qs), m_scratch->path(u"new"_qs)));
        WindowDriver driver({m_scratch->path(u"new/song.chordline"_qs)});
        QCOMPARE(driver.lane().first().chord.label(), u"Bb:13");
        QCOMPARE(driver.notice("recording"), QString());
        QVERIFY(!driver.window().isWindowModified());
    }

    void aMovedRecordingIsLocated() {
        makeProject();
        QVERIFY(QFile::rename(m_song, m_scratch->path(u"elsewhere.ogg"_qs)));
        WindowDriver driver({m_project});
        QCOMPARE(driver.lane().first().chord.label(), u"Bb:13");
        driver.expectFileName(m_scratch->path(u"elsewhere.ogg"_qs));
        clickButton(driver.window(), u"Locate the Recording…"_qs);
        driver.settle();
        QVERIFY(driver.bench().document.hearing());
        QCOMPARE(driver.notice("recording"), QString());
    }

    void anotherRecordingIsNoticed() {
        makeProject();
        m_scratch->make({}, u"sox '%1' old/song.ogg reverse"_qs.arg(demoSong()));
        VERIFY_CONTAINS(WindowDriver({m_project}).notice("recording"), u"is not the recording");
    }

    void closingWithUnsavedWorkAsks() {
        WindowDriver driver({m_song});
        // Not even entered yet.
        driver.type(u"Bb13"_qs);
        driver.expectButton(u"Cancel"_qs);
        QVERIFY(!driver.window().close());
        driver.expectButton(u"Save"_qs);
        driver.expectFileName(m_project);
        QVERIFY(driver.window().close());
        QCOMPARE(readProjectFile(m_project).lanes[0].segments[0].chord.label(), u"Bb:13");
        QVERIFY(ui::Recovery::leftovers().isEmpty());
    }

    void aFullDiskLeavesTheOldFileAndTheWork() {
        WindowDriver driver({m_song});
        saveWithOneChord(driver);
        const QByteArray saved = readFile(m_project);
        driver.type(u"c\n"_qs);

        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit full{1000, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const bool claimed = driver.window().files().save();
        setrlimit(RLIMIT_FSIZE, &limit);

        QVERIFY(!claimed);
        VERIFY_CONTAINS(driver.notice("problem"), u"Nothing was saved");
        QCOMPARE(readFile(m_project), saved);
        QVERIFY(driver.window().isWindowModified());
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked() {
        WindowDriver driver({m_song});
        saveWithOneChord(driver);
        QTest::qWait(20);
        writeFile(m_project, "theirs");
        driver.type(u"c\n"_qs);
        driver.expectButton(u"No"_qs);
        driver.expectFileName(m_scratch->path(u"mine.chordline"_qs));
        driver.press("Ctrl+S");
        QCOMPARE(readFile(m_project), "theirs");
        QCOMPARE(readProjectFile(m_scratch->path(u"mine.chordline"_qs)).lanes, driver.project().lanes);
    }

    void workSurvivesBeingKilled() {
        QProcess victim;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"VICTIM_HOME"_qs, qEnvironmentVariable("XDG_DATA_HOME"));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), QStringList());
        QVERIFY(victim.waitForFinished(120000));
        QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

        WindowDriver driver;
        clickButton(driver.window(), u"Restore It"_qs);
        driver.settle();
        QCOMPARE(driver.lane().first().chord.label(), u"Bb:13");
        QVERIFY(driver.window().isWindowModified());
    }
};

WINDOW_TEST_MAIN(ProjectsTest)
#include "projects.moc"
