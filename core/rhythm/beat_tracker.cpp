#include "core/rhythm/beat_tracker.h"

#include "core/rhythm/rhythm_network.h"
#include "core/support/kernels.h"
#include "core/support/simd.h"
#include "core/support/statistics.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace chordline {
namespace {

// Costs are in nats, and were tuned on the dev split of the rendered music.
constexpr float tempoJumpCost = 25;
constexpr float tempoDriftCost = 50;
constexpr float periodWeight = 0.02F;
constexpr float periodCostLimit = 5;
constexpr float unheardBeatChance = 0.04F;
constexpr float beatReward = 2.2F;
constexpr float faintStrength = 0.1F;

// In frames: from 235 down to 41 beats a minute.
constexpr int shortestGap = 11;
constexpr int gapCount = 53;

float probability(float logOdds) {
    return 1 / (1 + quickExp(std::min(-logOdds, 30.0F)));
}

/// What it scores to follow one gap between beats with another. A frame of jitter is nearly free.
Matrix tempoChanges() {
    Matrix scores(gapCount, gapCount);
    for (int to = 0; to < gapCount; ++to) {
        for (int from = 0; from < gapCount; ++from) {
            const float frames = std::max(0.0F, float(std::abs(to - from)) - 0.75F);
            scores[to][from] = -std::min(tempoJumpCost, tempoDriftCost * frames / (shortestGap + float(to + from) / 2));
        }
    }
    return scores;
}

CHORDLINE_VECTORISED float bestSum(const float* a, const float* b) {
    float best = -1e30F;
#pragma omp simd reduction(max : best)
    for (int i = 0; i < gapCount; ++i)
        best = a[i] + b[i] > best ? a[i] + b[i] : best;
    return best;
}

/// The network's opinion of each gap at one frame, as a score for the time that the gap spans.
void scoreGaps(const float* output, const std::array<float, gapCount>& places, float* scores) {
    std::array<float, RhythmOutput::periodCount> periods{};
    std::copy_n(output + RhythmOutput::period, periods.size(), periods.begin());
    logSoftmax(periods);
    for (int gap = 0; gap < gapCount; ++gap) {
        const auto lower = std::size_t(places[gap]);
        const float opinion = std::max(periods[lower], periods[lower + 1]);
        scores[gap] = periodWeight * float(shortestGap + gap) * std::max(opinion, -periodCostLimit);
    }
}

std::vector<int> bestBeatFrames(const Matrix& rhythm) {
    const int frames = rhythm.rows();
    const Matrix changes = tempoChanges();
    std::array<float, gapCount> places{};
    for (int gap = 0; gap < gapCount; ++gap)
        places[gap] = float(RhythmOutput::periodIndex((shortestGap + gap) * Onsets::frameSeconds));

    // The best total of any sequence with a beat at this frame, that gap after the one before.
    Matrix totals(frames, gapCount);
    for (int frame = 0; frame < frames; ++frame) {
        scoreGaps(rhythm[frame], places, totals[frame]);
        const float heard = std::log(unheardBeatChance + probability(rhythm[frame][RhythmOutput::beat])) + beatReward;
        for (int gap = 0; gap < gapCount; ++gap) {
            const int before = frame - shortestGap - gap;
            totals[frame][gap] += heard + (before < 0 ? 0 : bestSum(totals[before], changes[gap]));
        }
    }
    int frame = frames - 1;
    int gap = 0;
    for (int other = 0; other < gapCount; ++other) {
        for (int last = std::max(0, frames - shortestGap - other); last < frames; ++last) {
            if (totals[last][other] > totals[frame][gap]) {
                frame = last;
                gap = other;
            }
        }
    }
    std::vector<int> beats{frame};
    while ((frame -= shortestGap + gap) >= 0) {
        beats.push_back(frame);
        addScaled(changes.row(gap), 1, totals.row(frame));
        gap = indexOfMax(totals.row(frame));
    }
    std::ranges::reverse(beats);
    return beats;
}

} // namespace

HeardBeats trackBeats(const Matrix& rhythm, const Onsets& onsets) {
    HeardBeats beats;
    if (rhythm.rows() == 0)
        return beats;
    const auto strength = [&](int frame) {
        return frame < 0 || frame >= rhythm.rows() ? 0 : probability(rhythm[frame][RhythmOutput::beat]);
    };
    const auto isFaint = [&](int frame) {
        return std::max({strength(frame - 1), strength(frame), strength(frame + 1)}) < faintStrength ||
               onsets.decibels[std::min(frame + 2, rhythm.rows() - 1)] < -50;
    };
    const std::vector<int> frames = bestBeatFrames(rhythm);
    const auto first = std::ranges::find_if_not(frames, isFaint);
    const auto last = std::ranges::find_if_not(std::views::reverse(frames), isFaint).base();
    float compound = 0;
    for (auto place = first; place < last && last - first > 1; ++place) {
        const int frame = *place;
        // The centre of the peak is finer than a frame.
        float moment = 0;
        float mass = 0.02F;
        for (int offset = -2; offset <= 2; ++offset) {
            moment += float(offset) * strength(frame + offset);
            mass += strength(frame + offset);
        }
        beats.times << std::max(0.0, (frame + double(moment / mass)) * Onsets::frameSeconds);
        beats.strengths.push_back(std::min(1.0F, mass / 2));
        beats.downbeats.push_back(rhythm[frame][RhythmOutput::downbeat]);
        beats.triples.push_back(rhythm[frame][RhythmOutput::triple]);
        compound += probability(rhythm[frame][RhythmOutput::compound]) - 0.5F;
    }
    beats.compound = compound > 0;
    return beats;
}

} // namespace chordline
