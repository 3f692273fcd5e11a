#include "ui/playback/audio_output.h"

#include <QMediaDevices>

namespace chordline::ui {

constexpr std::chrono::seconds longestStall{4};

AudioOutput::AudioOutput() : m_mixer(std::make_unique<Mixer>(nullptr)), m_reporter(new QTimer(this)) {
    open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_reporter->setInterval(40);
    connect(m_reporter, &QTimer::timeout, this, &AudioOutput::report);
}

void AudioOutput::setRecording(std::shared_ptr<const PcmStore> recording) {
    stop();
    m_mixer = std::make_unique<Mixer>(std::move(recording));
}

void AudioOutput::setMix(Mix mix) {
    m_mixer->setMix(std::move(mix));
}

void AudioOutput::play(double time, int countIn, int run) {
    constexpr qint64 bufferMicroseconds = 120000;
    m_run = run;
    m_mixer->seek(time, countIn);
    if (m_sink || !checkDevice())
        return;
    QAudioFormat format;
    format.setSampleRate(m_mixer->rate());
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Float);
    m_sink = std::make_unique<QAudioSink>(format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_stalled.setRemainingTime(longestStall);
    m_sink->start(this);
    m_reporter->start();
}

void AudioOutput::stop() {
    m_reporter->stop();
    if (!m_sink)
        return;
    // A sink handles pending events as it is destroyed, and aborts if one of them finds it unstopped.
    m_sink->stop();
    m_sink.release()->deleteLater();
}

bool AudioOutput::checkDevice() {
    const bool found = !QMediaDevices::defaultAudioOutput().isNull();
    if (!found)
        emit failed(tr("No sound: no output device was found. On Linux, PulseAudio or PipeWire has to be running."));
    return found;
}

qint64 AudioOutput::readData(char* data, qint64 size) {
    const std::size_t samples = std::size_t(size) / (2 * sizeof(float)) * 2;
    m_stalled.setRemainingTime(longestStall);
    m_mixer->render({reinterpret_cast<float*>(data), samples});
    return qint64(samples) * qint64(sizeof(float));
}

void AudioOutput::report() {
    if (m_stalled.hasExpired() || m_sink->state() == QAudio::StoppedState || m_sink->error() == QAudio::FatalError ||
        m_sink->error() == QAudio::IOError) {
        stop();
        emit failed(tr("No sound: the output device stopped working. Press Play to try again."));
        return;
    }
    const auto queued = qint32(std::max<qsizetype>(0, m_sink->bufferSize() - m_sink->bytesFree()));
    emit reached(m_mixer->position(double(m_sink->format().durationForBytes(queued)) / 1e6), m_run);
}

} // namespace chordline::ui
