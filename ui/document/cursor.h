#pragma once

#include "ui/document/document.h"
#include "ui/document/preferences.h"

namespace chordline::ui {

/// Where the person is working: the playhead, the current lane, and the time that the next edit applies to.
class Cursor : public QObject {
    Q_OBJECT

public:
    Cursor(const Document& document, const Preferences& preferences);

    double time() const { return m_time; }
    /// Negative when no lane is shown.
    int lane() const { return m_lane; }
    /// Empty without a lane.
    const Segments& segments() const;
    /// The selection; without one, the chord under the playhead. In unlabelled time, a bar stands in for a chord.
    TimeRange target() const;
    /// What has to be in view: the moving end of a range, or else the target.
    TimeRange focus() const { return hasRange() ? TimeRange{m_other, m_other} : target(); }
    /// The first segment of the target.
    std::optional<Segment> segment() const;
    bool hasRange() const { return m_mode == Mode::Range; }
    bool hasSelection() const { return m_mode != Mode::Playhead; }

    /// In beats; nothing when snapping is off.
    std::optional<double> snapStep() const;
    double snapped(double time) const;
    /// The grid line after `time`, or before it for a negative direction.
    double stepped(double time, int direction) const;

    void setLane(int lane);
    void stepLane(int direction);
    /// Moves the playhead and playback.
    void seek(double time);
    /// Playback reports its position.
    void follow(double time);
    void clearSelection();
    // None of the selections moves the playhead.
    void selectChordAt(double time);
    /// From `time` to the end of the chord there.
    void selectFrom(double time);
    void selectRange(double anchor, double other);
    /// Moves the free end of the range, or starts one.
    void extendTo(double time);

    // These select, and seek unless `quietly`, which lets typing run ahead of playback.
    void stepChord(int direction, bool quietly = false);
    void stepBeat(int direction, bool quietly = false);
    void stepBar(int direction);
    void extendByBeat(int direction);
    void extendByChord(int direction);
    void goToChord(double time);

signals:
    void timeChanged();
    void sought();
    void targetChanged();
    /// The selection moved by key, and should be brought into view.
    void navigated();

private:
    enum class Mode : std::uint8_t { Playhead, WholeChord, RestOfChord, Range };

    TimeRange chordOrBarAt(double time) const;
    double position() const;
    void select(Mode mode, double anchor, double other);
    void arrive(bool quietly);
    void keepValid();

    const Document& m_document;
    const Preferences& m_preferences;
    double m_time = 0;
    int m_lane = -1;
    Mode m_mode = Mode::Playhead;
    double m_anchor = 0;
    double m_other = 0;
};

} // namespace chordline::ui
