#pragma once

#include "core/chart/harmony_summary.h"
#include "ui/workbench.h"

namespace chordline::ui {

/// The current lane as a chart, and how this song is being practised. It works only while the chart is in front, so
/// that nobody labels a recording that sounds in another key.
class Practice : public QObject {
    Q_OBJECT

public:
    enum class Transposes : std::uint8_t { Both, Chart, Sound };

    struct Settings {
        int capo = 0;
        int semitones = 0;
        Transposes transposes = Transposes::Both;
        bool concertPitch = false;
        QMap<QString, int> voicings;
    };

    static constexpr int highestCapo = 11;

    explicit Practice(Workbench& bench);

    const Settings& settings() const { return m_settings; }
    void adjust(const std::function<void(Settings&)>& change);
    void nextVoicing(const Chord& chord);

    ChartOptions options() const;
    /// As it was last made, in a worker thread.
    const Chart& chart() const { return m_chart; }
    const HarmonySummary& harmony() const { return m_harmony; }
    int suggestedCapo() const { return m_suggestedCapo; }
    bool isBusy() const { return m_job.isRunning(); }

    /// The section at the playhead; again, to stop looping.
    void loopSection();
    /// The next of these places after the playhead, going round at the end.
    void goToNext(const QList<TimeRange>& places);

signals:
    void changed();

private:
    void restore();
    void store();
    void update();

    Workbench& m_bench;
    Settings m_settings;
    Job m_job;
    Chart m_chart;
    HarmonySummary m_harmony;
    int m_suggestedCapo = 0;
    int m_lane = -1;
    /// The player has been given this song's speed and loop.
    bool m_restored = false;
};

} // namespace chordline::ui
