#include "core/alignment/chord_fit.h"

#include "core/recognition/chord_choices.h"
#include "core/support/kernels.h"

#include <numeric>

namespace chordline {
namespace {

// Tuned on distorted labels of the Billboard dev split.
constexpr float probabilityFloor = 0.1F;
constexpr float noChordWeight = 0.8F;
constexpr float keptLead = 0.5F;

constexpr int unlabelled = ellisClassCount;
constexpr int bestRow = unlabelled + 1;

/// A row for each frame, as ChordFit has its rows. Each class has a mean near zero, so that a common chord earns little
/// by being common, and time outside the recording is neither good nor bad.
Matrix gainsOf(const Evidence& evidence) {
    const int frames = evidence.times.count();
    const ChordChoices triads(evidence, Vocabulary::MajorMinor);
    const Matrix probabilities = triads.probabilities(0, frames);
    Matrix gains(frames, bestRow + 1);
    std::vector<float> sum(gains.columns());
    for (int choice = 0; choice < probabilities.columns(); ++choice) {
        const int triad = ellisClass(triads.chords()[choice]);
        for (int frame = 0; frame < frames; ++frame) {
            gains[frame][triad] =
                std::log(probabilities[frame][choice] + probabilityFloor) * (triad == ellisNoChord ? noChordWeight : 1);
            sum[triad] += gains[frame][triad] * float(evidence.times.range(frame).length());
        }
    }
    // A little of each chord's lead over the others stays, or a song on one chord would fit nothing.
    const float typical = std::accumulate(sum.begin(), sum.begin() + ellisNoChord, 0.0F) / ellisNoChord;
    for (float& total : std::span(sum).first(ellisNoChord))
        total = std::lerp(total, typical, keptLead);
    for (int frame = 0; frame < frames; ++frame) {
        addScaled(sum, float(-1 / (evidence.times.edges.back() - evidence.times.edges.front())), gains.row(frame));
        gains[frame][bestRow] = *std::max_element(gains[frame], gains[frame] + unlabelled);
    }
    return gains;
}

} // namespace

std::vector<LabelChange> LabelChange::of(const Segments& labels) {
    std::vector<LabelChange> changes;
    const auto change = [&](double time, int triad) {
        if (!changes.empty() && changes.back().time == time)
            changes.pop_back();
        if (const int before = changes.empty() ? unlabelled : changes.back().after; before != triad)
            changes.push_back({time, before, triad});
    };
    for (const Segment& segment : labels) {
        const bool unknown = segment.chord.kind == Chord::Kind::Unknown;
        change(segment.start, unknown ? unlabelled : triadClass(segment.chord));
        change(segment.end, unlabelled);
    }
    return changes;
}

LabelChange LabelChange::transposed(int semitones) const {
    const auto moved = [&](int triad) {
        return triad >= ellisNoChord ? triad : triad / 12 * 12 + pitchClassOf(triad + semitones);
    };
    return {time, moved(before), moved(after)};
}

ChordFit::ChordFit(const Evidence& evidence)
    : m_sums(bestRow + 1, 2 + (evidence.times.count() > 0 ? int(evidence.times.edges.back() / step) : 0)) {
    if (evidence.times.count() == 0)
        return;
    const Matrix gains = gainsOf(evidence);
    const std::vector<double>& edges = evidence.times.edges;
    for (int row = 0; row <= bestRow; ++row) {
        double before = 0;
        int frame = 0;
        for (int column = 0; column < m_sums.columns(); ++column) {
            const double time = std::clamp(column * step, edges.front(), edges.back());
            for (; frame + 1 < gains.rows() && edges[frame + 1] <= time; ++frame)
                before += gains[frame][row] * (edges[frame + 1] - edges[frame]);
            m_sums[row][column] = float(before + gains[frame][row] * (time - edges[frame]));
        }
    }
}

float ChordFit::sumAt(int row, double time) const {
    const double place = std::clamp(time / step, 0.0, m_sums.columns() - 1.001);
    const float* pair = m_sums[row] + int(place);
    return pair[0] + (pair[1] - pair[0]) * float(place - int(place));
}

float ChordFit::of(const LabelChange& change, double time) const {
    return sumAt(change.before, time) - sumAt(change.after, time);
}

double ChordFit::of(const std::vector<LabelChange>& changes, const Alignment& alignment) const {
    double sum = 0;
    for (const LabelChange& change : changes)
        sum += of(change.transposed(alignment.semitones), alignment.map(change.time));
    return sum;
}

void ChordFit::addRun(const LabelChange& change, double first, int stride, std::span<float> totals) const {
    const float* before = m_sums[change.before];
    const float* after = m_sums[change.after];
    const int last = m_sums.columns() - 1;
    auto place = int(std::lround(first / step));
    for (float& total : totals) {
        const int column = std::clamp(std::exchange(place, place + stride), 0, last);
        total += before[column] - after[column];
    }
}

double ChordFit::bestIn(TimeRange range) const {
    return sumAt(bestRow, range.end) - sumAt(bestRow, range.start);
}

} // namespace chordline
