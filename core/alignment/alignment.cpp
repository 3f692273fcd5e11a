#include "core/alignment/alignment.h"

#include "core/alignment/drift.h"
#include "core/support/parallel.h"
#include "core/support/statistics.h"

#include <algorithm>

namespace chordline {
namespace {

// Tuned on distorted labels of the Billboard dev split.
constexpr float leastLineGain = 0.015F;
constexpr float leastLineMove = 0.07F;
constexpr float leastBendGain = 0.01F;
constexpr float leastBendMove = 0.05F;
constexpr float chanceFit = 0.29F;
constexpr float chanceSpread = 1;

using Changes = std::vector<LabelChange>;

/// Where the labels' pivot lands, and how fast they run from there.
struct Line {
    double place = 0;
    double speed = 1;
    int semitones = 0;
    float fit = std::numeric_limits<float>::lowest();
};

struct Search {
    double placeReach;
    /// In steps of the fit's sums.
    int stride;
    double speedReach;
};

/// Tries speeds so close that the change furthest from the pivot moves by no more than a stride and a half.
Line bestAround(const ChordFit& fit, std::span<const LabelChange> changes, double pivot, const Line& centre,
                const Search& search) {
    const double stride = search.stride * ChordFit::step;
    const double arm = std::max({pivot - changes.front().time, changes.back().time - pivot, 1.0});
    const double speedStep = 1.5 * stride / arm;
    const auto places = int(search.placeReach / stride);
    const auto speeds = int(search.speedReach / speedStep);
    Line best;
    std::vector<float> totals(2 * places + 1);
    for (int index = -speeds; index <= speeds; ++index) {
        const double speed = centre.speed + index * speedStep;
        std::ranges::fill(totals, 0.0F);
        for (const LabelChange& change : changes)
            fit.addRun(change.transposed(centre.semitones),
                       centre.place - places * stride + speed * (change.time - pivot), search.stride, totals);
        if (const int peak = indexOfMax(totals); totals[peak] > best.fit)
            best = {centre.place + (peak - places) * stride, speed, centre.semitones, totals[peak]};
    }
    return best;
}

Alignment bestLine(const ChordFit& fit, const Changes& changes, const Progress& progress) {
    // The wide search reads only the first minutes; each later one doubles that, and so the cost stays linear.
    constexpr int firstSeconds = 300;
    const auto within = [&](double seconds) {
        return std::span(changes.begin(), std::ranges::partition_point(changes, [&](const LabelChange& change) {
                             return change.time <= changes.front().time + seconds;
                         }));
    };
    // The lane is closed after the last change that is read, or its chord would count up to the end of the recording.
    const auto closed = [](std::span<const LabelChange> part) {
        Changes whole(std::from_range, part);
        if (!whole.empty())
            whole.back().after = whole.front().before;
        return whole;
    };
    const Changes opening = closed(within(firstSeconds));
    const double pivot = (opening.front().time + opening.back().time) / 2;
    std::array<Line, 12> byKey;
    const auto searchKey = [&](int shift) {
        const Line coarse = bestAround(fit, opening, pivot, {pivot, 1, shift > 6 ? shift - 12 : shift},
                                       {widestOffset + widestSpeedChange * pivot + 1, 15, widestSpeedChange + 0.002});
        byKey[shift] = bestAround(fit, opening, pivot, coarse, {0.6, 3, 0.9 / std::max(pivot, 10.0)});
    };
    parallelFor(12, searchKey, progress);
    Line line = *std::ranges::max_element(byKey, {}, &Line::fit);
    for (int seconds = firstSeconds; within(seconds).size() < changes.size(); seconds *= 2)
        line = bestAround(fit, closed(within(2 * seconds)), pivot, line, {0.3, 3, 1.0 / seconds});
    line = bestAround(fit, changes, pivot, line, {0.2, 1, 0.3 / std::max(changes.back().time - pivot, 10.0)});
    return {TimeMap::linear(line.place - line.speed * pivot, line.speed), line.semitones};
}

double shareOfBest(const ChordFit& fit, const Changes& changes, const Alignment& alignment) {
    // Labels that hang out of the recording are not held against it, unless hardly any are left inside.
    double best = 0;
    double labelled = 0;
    double inside = 0;
    for (std::size_t index = 1; index < changes.size(); ++index) {
        const TimeRange range{alignment.map(changes[index - 1].time), alignment.map(changes[index].time)};
        if (changes[index].before == changes.front().before)
            continue;
        best += fit.bestIn(range);
        labelled += range.length();
        inside += range.overlap({0, fit.duration()});
    }
    const double cover = std::min(1.0, 1.3 * inside / std::min(labelled, fit.duration()));
    return best > 0 ? std::clamp(cover * fit.of(changes, alignment) / best, 0.0, 1.0) : 0;
}

double meanMove(const Changes& changes, const TimeMap& from, const TimeMap& to) {
    double sum = 0;
    for (const LabelChange& change : changes)
        sum += std::abs(to(change.time) - from(change.time));
    return sum / double(changes.size());
}

} // namespace

QJsonObject FoundAlignment::json() const {
    return {{u"offset"_qs, alignment.map.offset()}, {u"speed"_qs, alignment.map.speed()},
            {u"semitones"_qs, alignment.semitones}, {u"confidence"_qs, confidence},
            {u"fit_before"_qs, fitBefore},          {u"fit_after"_qs, fitAfter}};
}

FoundAlignment findAlignment(const ChordFit& fit, const Segments& labels, AlignMode mode, const Progress& progress) {
    const Changes changes = LabelChange::of(labels);
    if (changes.size() < 2)
        return {};
    FoundAlignment found;
    found.fitAfter = found.fitBefore = shareOfBest(fit, changes, {});
    // Each step has to earn its place, so that labels which fit stay where they are.
    const auto consider = [&](const Alignment& alignment, double leastGain, double leastMove) {
        const double share = shareOfBest(fit, changes, alignment);
        const bool moves = alignment.semitones != found.alignment.semitones ||
                           meanMove(changes, found.alignment.map, alignment.map) > leastMove;
        if (moves && share > found.fitAfter + leastGain)
            found = {alignment, 0, found.fitBefore, share};
    };
    const Alignment line = bestLine(fit, changes, progress);
    consider(line, leastLineGain, leastLineMove);
    const Alignment bent{followDrift(fit, changes, line), line.semitones};
    // Labels that need no shift were probably made on this copy, so bending them takes more.
    const float caution = found.fitAfter < found.fitBefore + 0.05 ? 2.5F : 1;
    if (mode == AlignMode::Warp)
        consider(bent, caution * leastBendGain, caution * leastBendMove);
    // Few changes fit any song somewhere.
    const double chance = chanceFit + chanceSpread / std::sqrt(double(changes.size()));
    found.confidence =
        1 / (1 + std::exp(-25 * (std::max(found.fitAfter, shareOfBest(fit, changes, bent) - 0.03) - chance)));
    if (found.isAnotherSong())
        found = {{}, found.confidence, found.fitBefore, found.fitBefore};
    return found;
}

double fitOf(const ChordFit& fit, const Segments& labels) {
    return shareOfBest(fit, LabelChange::of(labels), {});
}

} // namespace chordline
