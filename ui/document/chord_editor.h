#pragma once

#include "core/recognition/decoding.h"
#include "ui/document/cursor.h"
#include "ui/document/language.h"

namespace chordline::ui {

/// The edits of chords, applied at the cursor. Each is one undo step.
class ChordEditor : public QObject {
    Q_OBJECT

public:
    ChordEditor(Document& document, Cursor& cursor, const Language& language);

    /// For the target, spelled to suit the key; none in blind mode.
    std::vector<Alternative> alternatives() const;
    /// The best of the alternatives and of what usually follows, then the lane's chords by how long they last.
    std::vector<Chord> likelyChords() const;

    /// With `holdFrom`, the chord that ends there first grows over the unlabelled time up to this one.
    void label(TimeRange range, const Chord& chord, std::optional<double> holdFrom = {});
    void takeAlternative(int rank);
    void setChecked(TimeRange range, bool checked);
    void confirmAndMoveOn();
    void setNote(TimeRange range, const QString& note);
    void goToNextUnchecked();
    void goToMostDoubtful();
    void goToNextSurprise();

    void split(double time);
    void join();
    void remove();
    /// The target's start, or its end, by one grid line or by 10 ms.
    void nudge(bool end, int direction, bool fine);
    void transpose(int semitones);
    /// The selected range, or the whole lane.
    void quantise();
    int replace(const Chord& from, const Chord& to);
    bool findNext(const Chord& chord);
    void copy();
    void paste();

    /// Any other change to the current lane.
    void edit(const QString& text, const std::function<void(Segments&)>& change, int series = 0);

    /// One that the recogniser can learn from.
    void settle(const QString& text, const std::function<void(Segments&)>& change);

signals:
    /// A person has vouched for chords in this lane, which the recogniser can learn from.
    void settled(int lane);
    void said(const QString& message);

private:
    TimeRange rangeOrEverything() const;
    /// The next segment that qualifies, going round at the end.
    bool goToNext(const std::function<bool(const Segment&)>& qualifies);

    Document& m_document;
    Cursor& m_cursor;
    const Language& m_language;
    Segments m_clipboard;
    TimeRange m_reviewed;
};

} // namespace chordline::ui
