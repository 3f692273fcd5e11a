#include "core/support/files.h"
#include "tests/support/window_driver.h"

#include <QProcess>

using namespace chordline;
using namespace chordline::test;

namespace {

constexpr int rate = 44100;

/// The times at which one channel of 16-bit stereo rises out of silence.
QList<double> attacksOf(const QByteArray& pcm, const std::function<int(int left, int right)>& channel) {
    const std::span samples(reinterpret_cast<const std::int16_t*>(pcm.constData()), std::size_t(pcm.size()) / 2);
    QList<double> attacks;
    for (std::size_t frame = 0; frame < samples.size() / 2; ++frame) {
        const double time = double(frame) / rate;
        if (std::abs(channel(samples[2 * frame], samples[2 * frame + 1])) > 2000 &&
            (attacks.isEmpty() || time > attacks.last() + 0.2))
            attacks << time;
    }
    return attacks;
}

} // namespace

/// Plays through a PulseAudio server of its own, and records what its null sink receives.
class PlaybackTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    SoundServer m_server;
    /// A tick on the left channel alone, twice a second.
    QString m_ticks = m_scratch.make(
        u"ticks.wav"_qs,
        u"sox -D -n -r 44100 -b 16 -c 2 $0 synth 0.02 square 500 gain -9 remix 1 0 pad 0.25 0.23 repeat 23"_qs);

    QByteArray record(const std::function<void()>& meanwhile) const {
        QProcess recorder;
        recorder.setStandardOutputFile(m_scratch.path(u"heard.raw"_qs));
        recorder.start(u"parec"_qs,
                       u"-d test.monitor --format=s16le --rate=44100 --channels=2 --latency-msec=30"_qs.split(u' '));
        const bool started =
            QTest::qWaitFor([&] { return QFileInfo(m_scratch.path(u"heard.raw"_qs)).size() > 0; }, 20000);
        meanwhile();
        recorder.terminate();
        recorder.waitForFinished();
        return started ? readFile(m_scratch.path(u"heard.raw"_qs)) : QByteArray();
    }

    static void playUntil(WindowDriver& driver, double time) {
        QTRY_VERIFY_WITH_TIMEOUT(driver.bench().cursor.time() > time, 60000);
    }

private slots:
    void init() { forgetEarlierWindows(); }

    void theClickIsWithinFiveMillisecondsOfTheBeat() {
        WindowDriver driver({m_ticks});
        driver.bench().document.edit({}, [](Project& project) {
            project.grid.edit() = {};
            for (int beat = 0; beat < 24; ++beat) {
                project.grid.value.times << 0.25 + 0.5 * beat;
                project.grid.value.positions << beat % 4 + 1;
            }
        });
        driver.click(u"Waveform"_qs, 3);
        const QByteArray heard = record([&] {
            driver.press("M Space");
            playUntil(driver, 7);
        });
        const QList<double> ticks = attacksOf(heard, [](int left, int right) { return left - right; });
        const QList<double> clicks = attacksOf(heard, [](int /*left*/, int right) { return right; });
        VERIFY_AT_LEAST(std::min(ticks.size(), clicks.size()), 6);
        for (int beat = 0; beat < 6; ++beat)
            VERIFY_NEAR(clicks[beat] - ticks[beat], 0, 0.005);
    }

    void aCandidateIsHeardWithoutBeingTaken() {
        WindowDriver driver({m_ticks});
        driver.press("Ctrl+N Tab");
        const QByteArray heard = record([&] {
            driver.type(u"am7"_qs);
            driver.press("Ctrl+Space");
            QTRY_VERIFY_WITH_TIMEOUT(!driver.bench().player.isPlaying(), 30000);
        });
        QVERIFY(!attacksOf(heard, [](int /*left*/, int right) { return right; }).isEmpty());
        QVERIFY(driver.lane().isEmpty());
    }

    void theViewFollowsAndTypingGoesOn() {
        WindowDriver driver({demoSong()});
        driver.click(u"Waveform"_qs, 22);
        driver.press("Space");
        driver.type(u"Ab7\n"_qs);
        playUntil(driver, 24.5);
        QVERIFY(driver.child<ui::TimelineView>().axis().view().contains(24.5));
        VERIFY_CONTAINS(textOf(driver.lane()), u"Ab:7");
    }

    void aLoopStaysInItsChord() {
        WindowDriver driver({demoSong()});
        driver.click(u"Recognised"_qs, 2);
        const TimeRange chord = driver.bench().cursor.target();
        driver.press("L Space");
        playUntil(driver, chord.end - 1);
        QTRY_VERIFY_WITH_TIMEOUT(driver.bench().cursor.time() < chord.end - 1.2, 30000);
        QVERIFY(driver.bench().player.isPlaying());
        QVERIFY(chord.contains(driver.bench().cursor.time()));
    }

    void tappingAddsBeatsWhereTheyAreHeard() {
        WindowDriver driver({m_ticks});
        driver.bench().document.edit({}, [](Project& project) { project.grid.edit() = {}; });
        driver.press("Space");
        playUntil(driver, 1);
        const double now = driver.bench().player.now();
        driver.press("T");
        VERIFY_NEAR(driver.project().grid.value.times.value(0), now, 0.25);
    }

    void restartingAndClosingWhilePlayingIsSafe() {
        for (int round = 0; round < 4; ++round) {
            WindowDriver driver({m_ticks});
            for (int press = 0; press < 11; ++press) {
                driver.bench().player.toggle();
                QTest::qSleep(press * round);
            }
            playUntil(driver, 0.3);
            QVERIFY(driver.bench().player.isPlaying());
        }
    }

    void aDeviceThatVanishesStopsPlaybackWithAMessage() {
        WindowDriver driver({demoSong()});
        driver.press("Space");
        playUntil(driver, 0.5);
        m_server.stop();
        QTRY_VERIFY_WITH_TIMEOUT(driver.notice("sound").contains(u"No sound"), 30000);
        QVERIFY(!driver.bench().player.isPlaying());
    }
};

WINDOW_TEST_MAIN(PlaybackTest)
#include "playback.moc"
