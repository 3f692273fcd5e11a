#pragma once

#include "core/timeline/segment.h"

namespace chordline {

struct BeatGrid {
    /// In seconds, rising.
    QList<double> times;
    /// Each beat's place in its bar, from 1.
    QList<int> positions;
    /// Beats divide in three, as in 6/8 and 12/8, where a beat is a dotted crotchet.
    bool compound = false;

    int size() const { return int(times.size()); }
    bool isEmpty() const { return times.isEmpty(); }
    /// For readers of files. A beat that is not later than the last is passed over, and 0 is an unknown position.
    void append(double time, double position);

    /// Beats a minute, from the typical interval.
    std::optional<double> tempo() const;
    /// The commonest length of a bar.
    int beatsPerBar() const;
    /// Such as "3/4" or "12/8".
    QString metre() const;
    /// Each beat's bar, from 1; a pickup is bar 0.
    QList<int> barNumbers() const;

    /// Converts between seconds and beats counted from the first, carrying the tempo on beyond both ends.
    /// With fewer than two beats, a beat is half a second.
    double beatAt(double time) const;
    double timeAt(double beat) const;
    /// Bars go on after the last beat. The time before the first is one bar.
    TimeRange barAt(double time) const;
    /// The nearest multiple of `step` beats.
    double snapped(double time, double step = 1) const;

    bool operator==(const BeatGrid&) const = default;
};

} // namespace chordline
