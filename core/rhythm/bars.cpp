#include "core/rhythm/bars.h"

#include "core/support/viterbi.h"

#include <cmath>

namespace chordline {
namespace {

// Costs are in nats, and were tuned on the dev split of the rendered music.
constexpr float metreChangeCost = 16;
constexpr float halfBarCost = 10;
constexpr float oddBarCost = 14;
constexpr float downbeatWeight = 0.6F;
constexpr float downbeatLimit = 3;
constexpr float barReward = 0.5F;
constexpr float changeWeight = 2.5F;
constexpr float usualChangeShare = 0.4F;
constexpr float midBarChangeWeight = 0.7F;
constexpr float tripleWeight = 0.15F;

struct BarPlace {
    int length;
    int position;
};

Matrix barTransitions(const std::vector<BarPlace>& places) {
    const int count = int(places.size());
    Matrix table(count, count);
    for (int from = 0; from < count; ++from) {
        for (int to = 0; to < count; ++to) {
            const BarPlace a = places[from];
            const BarPlace b = places[to];
            const bool ends = a.position == a.length;
            float score = -1000;
            if (a.length == b.length && b.position == a.position % a.length + 1)
                score = 0;
            else if (b.position == 1 && a.length != b.length)
                score = ends ? -metreChangeCost : score;
            else if (b.position == 1)
                score = a.position == 2 ? -halfBarCost : -oddBarCost;
            table[from][to] = score;
        }
    }
    return table;
}

/// How many chords start nearest to each beat, at most one.
std::vector<float> changesAtBeats(const BeatGrid& grid, const Segments& chords) {
    std::vector<float> changes(grid.size());
    for (const Segment& segment : chords) {
        // Players often anticipate a change by half a beat, but are seldom as late.
        const auto beat = int(std::floor(grid.beatAt(segment.start) + 0.65));
        if (segment.chord.isPitched() && beat >= 0 && beat < grid.size())
            changes[beat] = 1;
    }
    return changes;
}

} // namespace

BeatGrid findBars(const HeardBeats& beats, const Segments& chords) {
    BeatGrid grid{beats.times, {}, beats.compound};
    std::vector<BarPlace> places;
    for (const int length : {4, beats.compound ? 2 : 3})
        for (int position = 1; position <= length; ++position)
            places.push_back({length, position});

    const std::vector<float> changes = changesAtBeats(grid, chords);
    Matrix scores(grid.size(), int(places.size()));
    for (int beat = 0; beat < grid.size(); ++beat) {
        for (int state = 0; state < scores.columns(); ++state) {
            const auto [length, position] = places[state];
            const float downbeat = downbeatWeight * std::clamp(beats.downbeats[beat], -downbeatLimit, downbeatLimit) +
                                   barReward + changeWeight * (changes[beat] - usualChangeShare);
            const float middle = length == 4 && position == 3 ? midBarChangeWeight * changes[beat] : 0;
            const float triple = length == 3 ? tripleWeight * std::clamp(beats.triples[beat], -3.0F, 3.0F) : 0;
            scores[beat][state] = (position == 1 ? downbeat : middle) + triple;
        }
    }
    const Matrix table = barTransitions(places);
    for (const int state : viterbi(std::move(scores), {table, {}}))
        grid.positions << places[state].position;
    return grid;
}

} // namespace chordline
