#pragma once

#include "core/evaluation/chord_scores.h"
#include "core/evaluation/differences.h"
#include "ui/document/cursor.h"

namespace chordline::ui {

/// The reference lane against the current one, or against the next if the reference is current.
class Comparison : public QObject {
    Q_OBJECT

public:
    struct Difference : TimeRange {
        ErrorKind kind;
    };

    Comparison(const Document& document, Cursor& cursor);

    /// Both are negative unless two lanes with chords are shown.
    int reference() const { return m_reference; }
    int estimate() const { return m_estimate; }
    const Segments& referenceChords() const { return m_referenceChords; }
    const Segments& estimateChords() const { return m_estimateChords; }
    const ChordScores& scores() const { return m_scores; }
    const QList<Difference>& differences() const { return m_differences; }
    /// The one at the cursor, or else the longest in its target.
    std::optional<Difference> selected() const;

    void useCurrentAsReference();
    void step(int direction);
    /// From the selected difference to the next shorter one.
    void stepByCost();
    void select(TimeRange range);

signals:
    void changed();

private:
    void update();

    const Document& m_document;
    Cursor& m_cursor;
    QString m_chosen;
    int m_reference = -1;
    int m_estimate = -1;
    Segments m_referenceChords;
    Segments m_estimateChords;
    ChordScores m_scores;
    QList<Difference> m_differences;
    TimeRange m_lastByCost;
};

} // namespace chordline::ui
