#pragma once

#include "core/audio/mixer.h"
#include "ui/document/cursor.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

namespace chordline::ui {

class AudioOutput;

/// Plays the document from the cursor, and moves the cursor along.
class Player : public QObject {
    Q_OBJECT

public:
    struct Settings {
        bool playsChords = false;
        bool playsClick = false;
        int recordingPercent = 80;
        int chordPercent = 70;
        int clickPercent = 70;
        int speedPercent = 100;
        int semitones = 0;
        /// Brings a detuned recording to A = 440 Hz.
        bool concertPitch = false;
        /// A bar of clicks before playback starts.
        bool countsIn = false;
    };
    static constexpr int slowestPercent = 40;
    static constexpr int fastestPercent = 150;

    Player(Document& document, Cursor& cursor);
    ~Player() override;
    Q_DISABLE_COPY_MOVE(Player)

    bool isPlaying() const { return m_ticker.isActive(); }
    /// What is being heard at this instant, which is finer than the cursor's time.
    double now() const;
    const Settings& settings() const { return m_settings; }
    const std::optional<TimeRange>& loop() const { return m_loop; }
    /// Why nothing can be heard; empty when it can.
    const QString& silence() const { return m_silence; }

    void toggle();
    void stop();
    /// Plays a range once. A candidate sounds over it in place of the lane's chords.
    void audition(TimeRange range, const std::optional<Chord>& candidate = {});
    /// Loops the cursor's target, and moves the loop with the selection.
    void toggleLoop();
    /// Loops a range whatever is selected, until the playhead is moved out of it.
    void setLoop(std::optional<TimeRange> range);
    void adjust(const std::function<void(Settings&)>& change);

signals:
    void changed();
    /// Playback was asked for, and there is nothing to play it on.
    void refused(const QString& reason);

private:
    struct Audition {
        TimeRange range;
        std::optional<Chord> candidate;
    };

    void playFrom(double time, int countIn = 0);
    void sendMix();
    void followSelection();
    void onReached(double time, int run);
    void tick();
    TimeRange playedRange() const;
    void inAudioThread(const std::function<void(AudioOutput&)>& call);

    Document& m_document;
    Cursor& m_cursor;
    Settings m_settings;
    std::optional<TimeRange> m_loop;
    bool m_loopFollowsSelection = true;
    std::optional<Audition> m_audition;
    QString m_silence;
    QThread m_thread;
    AudioOutput* m_output;
    QTimer m_ticker;
    int m_run = 0;
    int m_sentLane = -1;
    double m_reported = 0;
    double m_lastReport = -1;
    QElapsedTimer m_sinceReport;
};

} // namespace chordline::ui
