#pragma once

#include "core/audio/mixer.h"

#include <QAudioSink>
#include <QDeadlineTimer>
#include <QIODevice>
#include <QTimer>

namespace chordline::ui {

/// Feeds the sound device from a mixer. It lives in a thread of its own, because the sink is driven by its thread's
/// event loop; every call belongs there, and so falls between two callbacks.
class AudioOutput : public QIODevice {
    Q_OBJECT

public:
    AudioOutput();

    void setRecording(std::shared_ptr<const PcmStore> recording);
    void setMix(Mix mix);
    /// `run` comes back with each report, so that a report from before a seek can be told apart.
    void play(double time, int countIn, int run);
    void stop();
    /// Emits failed() if there is no device.
    bool checkDevice();

signals:
    /// The time in the recording that is being heard now.
    void reached(double time, int run);
    void failed(const QString& reason);

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    bool isSequential() const override { return true; }

private:
    void report();

    std::unique_ptr<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QTimer* m_reporter;
    /// A sink whose server has gone may report no error, and only stop asking for sound.
    QDeadlineTimer m_stalled;
    int m_run = 0;
};

} // namespace chordline::ui
