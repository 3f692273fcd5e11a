#pragma once

#include "core/language/chord_language.h"
#include "ui/document/cursor.h"
#include "ui/document/job.h"

namespace chordline::ui {

/// What the project's model of chord sequences says about the current lane. In blind mode it says nothing.
class Language : public QObject {
    Q_OBJECT

public:
    Language(const Document& document, Cursor& cursor);

    bool isBusy() const { return m_job.isRunning(); }
    /// After the chords before the cursor's target, spelled to suit the key.
    std::vector<ChordLanguage::Guess> whatFollows(int count) const;
    /// The current lane's surprising chords.
    const QList<TimeRange>& surprises() const { return m_surprises; }
    bool isSurprising(const Segment& segment) const;

signals:
    void changed();

private:
    void update();

    const Document& m_document;
    const Cursor& m_cursor;
    Job m_job;
    QString m_name;
    std::shared_ptr<const ChordLanguage> m_model;
    Segments m_read;
    QList<TimeRange> m_surprises;
};

} // namespace chordline::ui
