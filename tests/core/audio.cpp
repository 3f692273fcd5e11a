#include "core/analysis/recording.h"
#include "core/audio/mixer.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

#include <algorithm>

using namespace chordline;
using namespace chordline::test;

namespace {

double firstSound(std::span<const float> samples, double rate) {
    const auto loud = std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > 0.05F; });
    return double(loud - samples.begin()) / rate;
}

double pitchOf(std::span<const float> stereo, int rate) {
    int crossings = 0;
    for (std::size_t index = 2; index < stereo.size(); index += 2)
        crossings += stereo[index - 2] < 0 && stereo[index] >= 0 ? 1 : 0;
    return 2.0 * crossings * rate / double(stereo.size());
}

Mix wholeSong() {
    Mix mix;
    mix.range = {0, 4};
    return mix;
}

} // namespace

class AudioTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_tone =
        m_scratch.make(u"tone.wav"_qs, u"sox -R -n -r 44100 -b 16 -c 2 $0 synth 3 sine 440 gain -6 pad 1 0"_qs);

private slots:
    void everyFormatStartsOnTime_data() {
        QTest::addColumn<QString>("options");
        for (const char* name : {"a.aiff", "a.flac", "a.ogg", "a.opus", "a.mp3", "a.m4a"})
            QTest::newRow(name) << QString();
        QTest::newRow("8k.wav") << u"-ar 8000 -ac 1 -c:a pcm_u8"_qs;
        QTest::newRow("192k.wav") << u"-ar 192000 -c:a pcm_f32le"_qs;
        QTest::newRow("surround.flac") << u"-af 'pan=7.1|c0=c0|c1=c1|c2=c0|c6=c1'"_qs;
        QTest::newRow("one-side.wav") << u"-af 'pan=stereo|c1=c0'"_qs;
        QTest::newRow("inverted.wav") << u"-af 'pan=stereo|c0=c0|c1=-1*c1'"_qs;
        QTest::newRow("mp3-inside.wav") << u"-f mp3"_qs;
        QTest::newRow("video.mp4") << u"-f lavfi -i color=s=32x32:d=4:r=5"_qs;
        QTest::newRow("название.webm") << u"-f lavfi -i color=s=32x32:d=4:r=5"_qs;
    }
    void everyFormatStartsOnTime() {
        QFETCH(const QString, options);
        const Signal signal = loadSignal(m_scratch.make(QString::fromUtf8(QTest::currentDataTag()),
                                                        u"ffmpeg -v error -i tone.wav %1 $0"_qs.arg(options)));
        VERIFY_NEAR(signal.duration, 4.0, 0.03);
        VERIFY_NEAR(firstSound(signal.samples, Signal::rate), 1.0, 0.005);
    }

    void anMp3WithoutAHeaderIsReadToItsEnd() {
        const QString path = m_scratch.make(
            u"bare.mp3"_qs,
            u"sox -R -n -r 44100 n.wav synth 1 whitenoise gain -6 : synth 9 sine 200 gain -6 && ffmpeg -v error -i n.wav -q:a 2 -write_xing 0 $0"_qs);
        VERIFY_NEAR(loadSignal(path).duration, 10.0, 0.1);
    }

    void aCutFileGivesWhatItHas() {
        VERIFY_NEAR(loadSignal(m_scratch.write(u"cut.wav"_qs, readFile(m_tone).left(44 + 4 * 88200))).duration, 2.0,
                    0.01);
    }

    void unreadableFilesNameTheCause() {
        const auto problem = [](const QString& path) { return errorOf([&] { loadSignal(path); }); };
        VERIFY_CONTAINS(problem(m_scratch.path(u"absent.wav"_qs)), u"no such file");
        VERIFY_CONTAINS(problem(m_scratch.path()), u"folder");
        VERIFY_CONTAINS(problem(m_scratch.write(u"empty.wav"_qs, {})), u"empty");
        VERIFY_CONTAINS(problem(m_scratch.write(u"words.mp3"_qs, "just some words")), u"words.mp3");
        VERIFY_CONTAINS(problem(m_scratch.make(u"mute.mp4"_qs, u"ffmpeg -v error -f lavfi -i color=s=32x32:d=1 $0"_qs)),
                        u"no sound");
    }

    void aPlaylistInDisguiseIsNotFollowed() {
        const QString path = m_scratch.write(u"list.mp3"_qs, "ffconcat version 1.0\nfile tone.wav\n");
        VERIFY_CONTAINS(errorOf([&] { loadSignal(path); }), u"not a sound");
    }

    void loadingCanBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(Cancelled, loadSignal(m_tone, Progress([](double) { return false; })));
    }

    void theWaveformIsTheSameAtEveryScale() {
        const Waveform waveform(loadSignal(m_tone));
        VERIFY_NEAR(waveform.between(0.2, 0.5).peak, 0, 0.001);
        VERIFY_NEAR(waveform.between(2, 2.01).peak, 1, 0.05);
        VERIFY_NEAR(waveform.between(0, 4).peak, 1, 0.05);
    }

    void aRecordingIsRecognisedInAnotherFormat() {
        const Fingerprint original = Recording::load(demoSong()).fingerprint;
        QVERIFY(Recording::load(m_scratch.make(u"copy.mp3"_qs, u"ffmpeg -v error -i '%1' $0"_qs.arg(demoSong())))
                    .fingerprint.matches(original));
        QVERIFY(!Recording::load(m_scratch.make(u"back.wav"_qs, u"sox '%1' $0 reverse"_qs.arg(demoSong())))
                     .fingerprint.matches(original));
    }

    void theClickFallsOnItsSampleAfterASeek() {
        Mixer mixer(nullptr);
        Mix mix = wholeSong();
        mix.click = 1;
        mix.accompaniment = {{}, {{1.25}, {1}}, 0};
        mixer.setMix(mix);
        mixer.seek(1);
        std::vector<float> stereo(44100);
        mixer.render(stereo);
        VERIFY_NEAR(firstSound(stereo, 2 * 44100), 0.25, 2.0 / 44100);
    }

    void slowPlaybackKeepsThePitch() {
        Mixer mixer(Recording::load(m_tone).sound);
        Mix mix = wholeSong();
        mix.speed = 0.5;
        mixer.setMix(mix);
        mixer.seek(0.5);
        std::vector<float> stereo(std::size_t(6) * 44100);
        mixer.render(stereo);
        VERIFY_NEAR(firstSound(stereo, 2 * 44100), 1.0, 0.04);
        VERIFY_NEAR(pitchOf(std::span(stereo).last(88200), 44100), 440, 3);
        VERIFY_NEAR(mixer.position(), 2.0, 1e-6);
    }

    void transposingKeepsTheSpeedAfterACountIn() {
        Mixer mixer(Recording::load(m_tone).sound);
        Mix mix = wholeSong();
        mix.semitones = 3;
        mixer.setMix(mix);
        mixer.seek(1, 2);
        std::vector<float> stereo(std::size_t(6) * 44100);
        mixer.render(stereo);
        VERIFY_NEAR(firstSound(stereo, 2 * 44100), 0, 0.04);
        VERIFY_NEAR(firstSound(std::span(stereo).subspan(66150), 2 * 44100), 0.25, 0.04);
        VERIFY_NEAR(pitchOf(std::span(stereo).last(88200), 44100), 523, 3);
        VERIFY_NEAR(mixer.position(), 3.0, 1e-6);
    }

    void aLoopComesRoundWithoutAGap() {
        Mixer mixer(Recording::load(m_tone).sound);
        Mix mix;
        mix.range = {0.75, 1.25};
        mix.loops = true;
        mixer.setMix(mix);
        std::vector<float> stereo(88200);
        mixer.render(stereo);
        VERIFY_NEAR(firstSound(stereo, 88200), 0.25, 0.001);
        QVERIFY(std::equal(stereo.begin(), stereo.begin() + 44100, stereo.begin() + 44100));
    }
};

QTEST_GUILESS_MAIN(AudioTest)
#include "audio.moc"
