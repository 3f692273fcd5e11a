#pragma once

#include "core/alignment/alignment.h"
#include "ui/document/cursor.h"
#include "ui/document/job.h"

namespace chordline::ui {

/// Fits the current lane to the recording. Everything from begin() to end() is one undo step.
class Aligner : public QObject {
    Q_OBJECT

public:
    Aligner(Document& document, Cursor& cursor);

    bool isActive() const { return m_lane >= 0; }
    bool isBusy() const { return m_job.isRunning(); }
    int lane() const { return m_lane; }
    Alignment alignment() const;
    /// The boundaries that were pinned by hand.
    const TimeMap& pins() const { return m_pins; }

    void begin();
    void end();
    void cancel();
    void set(const Alignment& alignment);
    void find(AlignMode mode);
    /// Pins the boundary that was at `original` before any alignment. A drag previews this until it is `final`.
    void pin(double original, double time, bool final);
    void shift(const Alignment& from, double seconds, bool final);

    /// Looks at an imported lane as soon as the recording has been heard.
    void inspect(int lane);

signals:
    void changed();
    void found(const chordline::FoundAlignment& result);
    /// An imported lane is another song's, or far from where it belongs.
    void misfit(const QString& lane, const chordline::FoundAlignment& result);

private:
    void apply(const Alignment& alignment, bool final);
    void search(const Segments& labels, AlignMode mode, const std::function<void(const FoundAlignment&)>& done);
    void inspectWaiting();

    Document& m_document;
    Cursor& m_cursor;
    Job m_job;
    int m_lane = -1;
    int m_series = 1 << 29;
    QString m_name;
    Alignment m_before;
    TimeMap m_pins;
    std::optional<Lane> m_waiting;
};

} // namespace chordline::ui
