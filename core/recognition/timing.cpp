#include "core/recognition/timing.h"

#include "core/support/kernels.h"
#include "core/support/statistics.h"

#include <numeric>

namespace chordline {
namespace {

// Tuned on the dev splits of the Billboard songs and the rendered music.
constexpr float trustedStrength = 0.4F;
constexpr float beatReachSeconds = 0.24F;
constexpr float beatReachInBeats = 0.4F;
constexpr float offBeatReachSeconds = 0.12F;
constexpr float attackRatio = 2;
constexpr float quietDecibels = 45;

int onsetFrameAt(const Onsets& onsets, double time) {
    return std::clamp(int(std::lround(time / Onsets::frameSeconds)), 0, onsets.values.rows() - 1);
}

std::optional<double> placeOnGrid(double time, const BeatGrid& grid, const std::vector<float>& strengths) {
    if (grid.size() < 4)
        return std::nullopt;
    const int beat = indexOfNearest(grid.times, time);
    const int first = std::max(0, beat - 4);
    const int last = std::min(grid.size(), beat + 5);
    if (std::accumulate(strengths.begin() + first, strengths.begin() + last, 0.0F) <
        trustedStrength * float(last - first))
        return std::nullopt;
    if (std::abs(grid.times[beat] - time) <
        std::min<double>(beatReachSeconds, beatReachInBeats * (grid.timeAt(beat + 1) - grid.times[beat])))
        return grid.times[beat];
    const double between = grid.snapped(time, grid.compound ? 1.0 / 3 : 0.5);
    return std::abs(between - time) < offBeatReachSeconds ? std::optional(between) : std::nullopt;
}

double placeOnAttack(double time, const Onsets& onsets) {
    const int first = onsetFrameAt(onsets, time - 0.1);
    std::vector<float> rises;
    for (int frame = first; frame <= onsetFrameAt(onsets, time + 0.1); ++frame)
        rises.push_back(std::accumulate(onsets.values[frame], onsets.values[frame] + Onsets::bands, 0.0F));
    const int peak = indexOfMax(rises);
    return rises[peak] > attackRatio * quantile(rises, 0.5) + 0.5F ? (first + peak + 0.5) * Onsets::frameSeconds : time;
}

} // namespace

void hushQuietFrames(Evidence& evidence, const Onsets& onsets) {
    const float quiet = -quietDecibels;
    for (int frame = 0; evidence.isProbabilistic() && frame < evidence.times.count(); ++frame) {
        const float decibels = onsets.decibels[onsetFrameAt(onsets, evidence.times.range(frame).middle())];
        if (decibels < quiet) {
            evidence.scores.row(frame).back() += std::min(20.0F, quiet - decibels);
            logSoftmax(evidence.scores.row(frame));
        }
    }
}

void placeChanges(Segments& chords, const HeardBeats& beats, const Onsets& onsets) {
    constexpr double shortest = 0.06;
    const BeatGrid grid{beats.times, {}, beats.compound};
    for (qsizetype index = 1; index < chords.size(); ++index) {
        const double time = chords[index].start;
        if (!chords[index].chord.isPitched())
            continue;
        const double placed = placeOnGrid(time, grid, beats.strengths).value_or(placeOnAttack(time, onsets));
        if (placed > chords[index].end - shortest)
            continue;
        chords[index - 1].end = chords[index].start = placed;
        if (chords[index - 1].length() >= shortest)
            continue;
        // Two changes met on one beat, so the sliver between them goes.
        chords[index].start = chords[index - 1].start;
        chords.removeAt(--index);
        if (index > 0 && chords[index - 1].chord == chords[index].chord) {
            chords[index - 1].end = chords[index].end;
            chords.removeAt(index--);
        }
    }
}

} // namespace chordline
