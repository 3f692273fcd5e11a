#pragma once

#include "ui/document/cursor.h"
#include "ui/document/job.h"

namespace chordline::ui {

/// After each correction or confirmation, decodes the unchecked rest of the lane again, as part of the same undo step.
class Learner : public QObject {
    Q_OBJECT

public:
    Learner(Document& document, Cursor& cursor, const Preferences& preferences);

    void learn(int lane);
    bool isBusy() const { return m_job.isRunning(); }

    /// Where the last fix changed other chords. The next edit empties it.
    const QList<TimeRange>& changes() const { return m_changes; }
    int lane() const { return m_lane; }
    void goToNextChange();
    /// Puts the other chords back, and keeps later learning off them.
    void keepOnlyTheFix();

signals:
    void changesChanged();

private:
    /// Compares the song with itself before the first correction needs that.
    void prepare();
    void adopt(const Segments& learned);

    Document& m_document;
    Cursor& m_cursor;
    const Preferences& m_preferences;
    Job m_job;
    Job m_preparation;
    std::weak_ptr<const Hearing> m_prepared;
    int m_lane = -1;
    int m_revision = -1;
    Segments m_before;
    QList<TimeRange> m_changes;
};

} // namespace chordline::ui
