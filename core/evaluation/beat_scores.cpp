#include "core/evaluation/beat_scores.h"

namespace chordline {

double beatFMeasure(const QList<double>& reference, const QList<double>& estimate) {
    constexpr double window = 0.07;
    int matches = 0;
    // On a line, matching each time to the earliest one that is free and near enough is optimal.
    for (auto truth = reference.begin(), guess = estimate.begin();
         truth != reference.end() && guess != estimate.end();) {
        if (*truth >= *guess - window && *truth <= *guess + window) {
            ++matches;
            ++truth;
            ++guess;
        } else {
            ++(*truth < *guess ? truth : guess);
        }
    }
    return matches == 0 ? 0 : 2.0 * matches / double(reference.size() + estimate.size());
}

QList<double> downbeatsOf(const BeatGrid& grid) {
    QList<double> times;
    for (int beat = 0; beat < grid.size(); ++beat)
        if (grid.positions[beat] == 1)
            times << grid.times[beat];
    return times;
}

} // namespace chordline
