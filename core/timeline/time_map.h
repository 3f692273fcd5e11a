#pragma once

#include <QList>

namespace chordline {

/// Takes the times of one copy of a recording to those of another. No anchors change nothing, one shifts, two stretch
/// and more bend. Beyond the outer anchors it goes on at the overall speed.
struct TimeMap {
    struct Anchor {
        double from;
        double to;

        bool operator==(const Anchor&) const = default;
    };

    /// Rising on both sides.
    QList<Anchor> anchors;

    /// new time = offset + speed × old time
    static TimeMap linear(double offset, double speed);

    double operator()(double time) const;
    TimeMap inverse() const;
    /// Of the line through the outer anchors.
    double speed() const;
    double offset() const;

    /// The same bends around another line.
    TimeMap withLine(double offset, double speed) const;
    /// Adds or moves an anchor, and drops those that it would cross.
    void pin(Anchor anchor);

    bool operator==(const TimeMap&) const = default;
};

/// What makes labels fit another copy of their recording.
struct Alignment {
    TimeMap map;
    int semitones = 0;

    bool operator==(const Alignment&) const = default;
};

} // namespace chordline
