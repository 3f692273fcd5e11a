#include "ui/document/cursor.h"

#include "core/support/statistics.h"

namespace chordline::ui {
namespace {

/// How far inside a chord a probe at its edge looks, in seconds.
constexpr double justInside = 0.002;

} // namespace

Cursor::Cursor(const Document& document, const Preferences& preferences)
    : m_document(document), m_preferences(preferences) {
    connect(&document, &Document::changed, this, &Cursor::keepValid);
    connect(&document, &Document::replaced, this, [this] {
        m_lane = -1;
        m_mode = Mode::Playhead;
        seek(0);
    });
}

const Segments& Cursor::segments() const {
    static const Segments none;
    const QList<Lane>& lanes = m_document.project().lanes;
    return m_lane < 0 || m_lane >= lanes.size() ? none : lanes[m_lane].segments;
}

TimeRange Cursor::chordOrBarAt(double time) const {
    const Segments& lane = segments();
    const double duration = m_document.project().duration();
    time = std::max(0.0, std::min(time, duration - justInside));
    const int next = firstEndingAfter(lane, time);
    if (next < lane.size() && lane[next].contains(time))
        return lane[next];
    const TimeRange gap{next > 0 ? lane[next - 1].end : 0, next < lane.size() ? lane[next].start : duration};
    const BeatGrid& grid = m_document.grid();
    // A moment before the first beat is part of the first bar, or typing from the start would run a bar early.
    const double firstBeat = grid.beatAt(0) > -0.75 ? grid.timeAt(0) : 0;
    TimeRange bar = grid.barAt(std::max(time, firstBeat));
    bar.start = bar.start > firstBeat ? bar.start : 0;
    return {std::max(gap.start, bar.start), std::min(gap.end, bar.end)};
}

TimeRange Cursor::target() const {
    if (m_mode == Mode::Range)
        return {std::min(m_anchor, m_other), std::max(m_anchor, m_other)};
    if (m_mode != Mode::RestOfChord)
        return chordOrBarAt(m_mode == Mode::Playhead ? m_time : m_anchor);
    // A chord that starts or ends a hair off the beat must not leave a splinter.
    constexpr double hair = 0.07;
    const TimeRange chord = chordOrBarAt(m_anchor + hair);
    return {chord.start > m_anchor - hair ? chord.start : m_anchor, chord.end};
}

std::optional<Segment> Cursor::segment() const {
    const auto found = overlapping(segments(), target());
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<double> Cursor::snapStep() const {
    if (m_preferences.snap() == Snap::Nothing)
        return std::nullopt;
    return m_preferences.snap() == Snap::Beats ? 1 : (m_document.grid().compound ? 1.0 / 3 : 0.5);
}

double Cursor::snapped(double time) const {
    const auto step = snapStep();
    return std::clamp(step ? m_document.grid().snapped(time, *step) : time, 0.0, m_document.project().duration());
}

double Cursor::stepped(double time, int direction) const {
    const double step = snapStep().value_or(1);
    const double place = m_document.grid().beatAt(time) / step;
    const double line = direction > 0 ? std::floor(place + 1.25) : std::ceil(place - 1.25);
    return std::clamp(m_document.grid().timeAt(line * step), 0.0, m_document.project().duration());
}

void Cursor::setLane(int lane) {
    m_lane = lane;
    keepValid();
}

void Cursor::stepLane(int direction) {
    const Project& project = m_document.project();
    for (int lane = m_lane + direction; lane >= 0 && lane < project.lanes.size(); lane += direction) {
        if (project.shows(project.lanes[lane])) {
            setLane(lane);
            emit navigated();
            return;
        }
    }
}

void Cursor::seek(double time) {
    follow(std::clamp(time, 0.0, m_document.project().duration()));
    emit sought();
}

void Cursor::follow(double time) {
    const TimeRange before = target();
    m_time = time;
    emit timeChanged();
    if (target() != before)
        emit targetChanged();
}

void Cursor::clearSelection() {
    select(Mode::Playhead, 0, 0);
}

void Cursor::selectChordAt(double time) {
    // Anchored by its middle, it stays selected when its ends move.
    select(Mode::WholeChord, chordOrBarAt(time).middle(), 0);
}

void Cursor::selectFrom(double time) {
    select(Mode::RestOfChord, time, 0);
}

void Cursor::selectRange(double anchor, double other) {
    select(std::abs(anchor - other) < 2 * justInside ? Mode::RestOfChord : Mode::Range, anchor, other);
}

void Cursor::extendTo(double time) {
    selectRange(hasRange() ? m_anchor : (time < target().start ? target().end : target().start), time);
}

void Cursor::stepChord(int direction, bool quietly) {
    const double time = direction > 0 ? target().end + justInside : target().start - justInside;
    // Anchored by its near end, so that nothing is skipped if learning splits the chord a moment later.
    if (time < m_document.project().duration())
        select(Mode::WholeChord, time, 0);
    arrive(quietly);
}

void Cursor::stepBeat(int direction, bool quietly) {
    selectFrom(stepped(position(), direction));
    arrive(quietly);
}

void Cursor::stepBar(int direction) {
    const TimeRange bar = m_document.grid().barAt(position() + 0.08 * direction);
    selectFrom(std::clamp(direction > 0 ? bar.end : bar.start, 0.0, m_document.project().duration()));
    arrive(false);
}

void Cursor::extendByBeat(int direction) {
    const double anchor = hasRange() ? m_anchor : (hasSelection() ? target().start : snapped(m_time));
    selectRange(anchor, stepped(hasRange() ? m_other : anchor, direction));
    emit navigated();
}

void Cursor::extendByChord(int direction) {
    const double from = hasRange() ? m_other : (direction > 0 ? target().end : target().start);
    const TimeRange chord = chordOrBarAt(from + direction * justInside);
    extendTo(direction > 0 ? chord.end : chord.start);
    emit navigated();
}

void Cursor::goToChord(double time) {
    selectChordAt(time);
    arrive(false);
}

double Cursor::position() const {
    return hasSelection() && !target().contains(m_time) ? target().start : m_time;
}

void Cursor::select(Mode mode, double anchor, double other) {
    m_mode = mode;
    m_anchor = anchor;
    m_other = other;
    emit targetChanged();
}

void Cursor::arrive(bool quietly) {
    if (!quietly)
        seek(target().start);
    emit navigated();
}

void Cursor::keepValid() {
    const Project& project = m_document.project();
    const auto isShown = [&](int lane) {
        return lane >= 0 && lane < project.lanes.size() && project.shows(project.lanes[lane]);
    };
    const int wanted = m_lane;
    for (int lane = 0; lane < project.lanes.size(); ++lane)
        if (isShown(lane) && (!isShown(m_lane) || std::abs(lane - wanted) < std::abs(m_lane - wanted)))
            m_lane = lane;
    if (!isShown(m_lane))
        m_lane = -1;
    emit targetChanged();
}

} // namespace chordline::ui
