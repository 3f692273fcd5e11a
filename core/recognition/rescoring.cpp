#include "core/recognition/rescoring.h"

#include "core/harmony/vocabulary.h"
#include "core/support/kernels.h"
#include "core/support/viterbi.h"

#include <algorithm>
#include <ranges>

namespace chordline {
namespace {

constexpr std::size_t beamWidth = 12;
constexpr std::size_t triadsTried = 3;
/// The mean cost of a change in nats, given back so that the language favours neither more changes nor fewer.
constexpr float typicalCost = 1.8F;

struct Hypothesis {
    float score = 0;
    TriadTable::History history{-1, -1, -1};
    int state = -1;
    int parent = -1;
};

struct Run {
    int first;
    int last;
    std::vector<Hypothesis> beam;
};

/// The best state of each of the best few triads.
std::vector<int> statesToTry(const std::vector<float>& sums, const std::vector<int>& triads) {
    std::array<int, ellisClassCount> best{};
    best.fill(-1);
    for (int state = 0; state < int(sums.size()); ++state)
        if (int& kept = best[triads[state]]; kept < 0 || sums[state] > sums[kept])
            kept = state;
    std::vector<int> states(best.begin(), best.begin() + ellisNoChord);
    std::erase(states, -1);
    std::ranges::sort(states, [&](int a, int b) { return sums[a] > sums[b]; });
    states.resize(std::min(states.size(), triadsTried));
    return states;
}

} // namespace

std::vector<int> rescored(std::vector<int> path, const Matrix& scores, const std::vector<Chord>& chords,
                          ConstView transitions, const TriadTable& language, float weight) {
    std::vector<int> triads;
    triads.reserve(chords.size());
    for (const Chord& chord : chords)
        triads.push_back(triadClass(chord));

    std::vector<Run> runs{{0, 0, {Hypothesis()}}};
    forEachRun(path, [&](int first, int last, int decoded) {
        std::vector<float> sums(scores.columns());
        addColumnSums(scores.slice(first, last - first), sums.data());
        for (int state = 0; transitions.data && state < scores.columns(); ++state)
            sums[state] += float(last - first - 1) * transitions[state][state];
        const std::vector<Hypothesis>& before = runs.back().beam;
        std::vector<Hypothesis> beam;
        for (const int state : triads[decoded] == ellisNoChord ? std::vector{decoded} : statesToTry(sums, triads)) {
            for (int parent = 0; parent < int(before.size()); ++parent) {
                const auto& [score, history, previous, unused] = before[parent];
                Hypothesis next{score + sums[state] - sums[decoded], history, state, parent};
                next.score += transitions.data && previous >= 0 ? transitions[previous][state] : 0;
                if (const int triad = triads[state]; triad != ellisNoChord && triad != history[0]) {
                    next.score += history[0] < 0 ? 0 : weight * (language.score(history, triad) + typicalCost);
                    next.history = {triad, history[0], history[1]};
                }
                beam.push_back(next);
            }
        }
        std::ranges::stable_sort(beam, std::greater(), &Hypothesis::score);
        std::vector<Hypothesis> kept;
        for (const Hypothesis& next : beam) {
            const auto outdoes = [&](const Hypothesis& other) {
                return other.history == next.history && other.state == next.state;
            };
            if (kept.size() < beamWidth && std::ranges::none_of(kept, outdoes))
                kept.push_back(next);
        }
        runs.push_back({first, last, kept});
    });
    int chosen = 0;
    for (const auto& run : std::views::reverse(runs)) {
        std::fill(path.begin() + run.first, path.begin() + run.last, run.beam[chosen].state);
        chosen = run.beam[chosen].parent;
    }
    return path;
}

} // namespace chordline
