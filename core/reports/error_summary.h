#pragma once

#include "core/analysis/evaluation.h"
#include "core/reports/plot.h"

namespace chordline {

/// Seconds of a corpus, counted in the cells of a table.
struct ErrorTable {
    QString title;
    QStringList rows;
    QStringList columns;
    /// The row and column of an overlap; a negative row leaves it out.
    std::function<std::pair<int, int>(const Overlap&)> cellOf;
    /// Cells show their share of their row, instead of that of all the time.
    bool byRow = true;
    Matrix seconds = {};
    double total = 0;

    double percent(int row, int column) const;
};

/// Kinds of error; confusions by quality and by root interval; recall for each type of chord.
QList<ErrorTable> errorTables(const std::vector<TrackResult>& results);

Plot boundaryHistogram(const std::vector<TrackResult>& results);

/// Two systems on the same songs, by one measure.
struct SystemComparison {
    /// The songs that both scored; the plot's first series has a point for each.
    std::vector<int> songs;
    Plot plot;
    /// The second less the first, in points, with the middle 95% of that over 2,000 resamplings of the songs.
    double difference = 0;
    double low = 0;
    double high = 0;

    SystemComparison(const std::vector<TrackResult>& first, const std::vector<TrackResult>& second, Measure measure);
};

} // namespace chordline
