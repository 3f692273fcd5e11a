#include "core/alignment/drift.h"

#include "core/support/viterbi.h"

namespace chordline {
namespace {

// Tuned on distorted labels of the Billboard dev split.
constexpr float smoothingSeconds = 4;
constexpr float bendCost = 0.012F;
constexpr float strayCost = 0.002F;

constexpr double knotSeconds = 2;
constexpr int reachInSteps = 100;
constexpr int stateCount = 2 * reachInSteps + 1;

/// A straight line through the values near `centre`, read there; the nearest count most.
double smoothedAt(const std::vector<int>& values, const std::vector<double>& weights, int centre) {
    const double spread = smoothingSeconds / knotSeconds;
    const auto reach = int(3 * spread);
    double total = 1e-9;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    for (int index = std::max(0, centre - reach); index <= std::min(int(values.size()) - 1, centre + reach); ++index) {
        const double x = index - centre;
        const double weight = weights[index] * std::exp(-0.5 * x * x / (spread * spread));
        total += weight;
        sumX += weight * x;
        sumY += weight * values[index];
        sumXX += weight * x * x;
        sumXY += weight * x * values[index];
    }
    // The added term keeps the slope modest where few changes are near.
    const double slope = (sumXY - sumX * sumY / total) / (sumXX - sumX * sumX / total + spread * spread);
    return (sumY - slope * sumX) / total;
}

} // namespace

TimeMap followDrift(const ChordFit& fit, const std::vector<LabelChange>& changes, const Alignment& line) {
    const double start = changes.front().time;
    // Labels far beyond the recording have nothing to follow.
    const double end = std::clamp(line.map.inverse()(fit.duration()), start, changes.back().time);
    const int knots = 2 + int((end - start) / knotSeconds);
    Matrix scores(knots, stateCount);
    std::vector<double> weights(knots, 0.05);
    // The outer two are the ends of the file, not changes of chord.
    for (const LabelChange& change : std::span(changes).subspan(1, changes.size() - 2)) {
        if (const auto knot = int(std::lround((change.time - start) / knotSeconds)); knot < knots) {
            fit.addRun(change.transposed(line.semitones), line.map(change.time) - reachInSteps * ChordFit::step, 1,
                       scores.row(knot));
            ++weights[knot];
        }
    }
    Matrix bending(stateCount, stateCount);
    for (int from = 0; from < stateCount; ++from)
        for (int to = 0; to < stateCount; ++to)
            bending[from][to] = -bendCost * float((to - from) * (to - from)) -
                                strayCost * std::pow(float(to - reachInSteps) / 50, 2.0F);
    const std::vector<int> path = viterbi(std::move(scores), {bending, {}});

    TimeMap map;
    for (int knot = 0; knot < knots; knot += 2) {
        const double time = start + knot * knotSeconds;
        map.pin({time, line.map(time) + (smoothedAt(path, weights, knot) - reachInSteps) * ChordFit::step});
    }
    return map;
}

} // namespace chordline
