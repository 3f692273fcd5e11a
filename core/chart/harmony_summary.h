#pragma once

#include "core/chart/chart.h"

namespace chordline {

/// Something about a song's harmony, and each place where it is heard.
struct Finding {
    QString text;
    QList<TimeRange> places;
};

struct ChordShare {
    /// A major or minor triad, as written in the chart.
    Chord triad;
    ChordSymbol symbol;
    /// Of the time that has a chord.
    double share = 0;
    QList<TimeRange> places = {};
};

struct HarmonySummary {
    /// The longest first.
    QList<ChordShare> shares;
    QList<Finding> progressions;
    QList<Finding> outsideKey;
    QList<Finding> keyChanges;
};

HarmonySummary summariseHarmony(const Chart& chart);

} // namespace chordline
