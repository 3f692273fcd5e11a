#pragma once

#include "core/recognition/evidence.h"
#include "core/timeline/time_map.h"

namespace chordline {

/// A change from one major or minor triad, or no chord, to another. Unlabelled time is a class that fits nothing.
struct LabelChange {
    double time;
    int before;
    int after;

    static std::vector<LabelChange> of(const Segments& labels);
    LabelChange transposed(int semitones) const;
};

/// How well each triad suits each moment of a recording, summed over time. The fit of a whole lane is then a sum over
/// its changes, each of which can be placed by itself.
class ChordFit {
public:
    /// Sums are kept at steps of this many seconds.
    static constexpr double step = 0.02;

    explicit ChordFit(const Evidence& evidence);

    double duration() const { return (m_sums.columns() - 1) * step; }
    /// What a change adds to the fit when it falls at `time`.
    float of(const LabelChange& change, double time) const;
    double of(const std::vector<LabelChange>& changes, const Alignment& alignment) const;
    /// Adds of(change, first + index · stride · step) to each total.
    void addRun(const LabelChange& change, double first, int stride, std::span<float> totals) const;
    /// The fit that the recogniser's own best guesses reach in a stretch of time.
    double bestIn(TimeRange range) const;

private:
    float sumAt(int row, double time) const;

    /// A row for each class, then one of zeros, then one of the best.
    Matrix m_sums;
};

} // namespace chordline
