#include "core/recognition/decoding.h"

#include "core/recognition/rescoring.h"
#include "core/support/kernels.h"
#include "core/support/statistics.h"
#include "core/support/viterbi.h"

#include <algorithm>
#include <numeric>

namespace chordline {
namespace {

// Tuned on the dev splits of the Billboard songs and the rendered music.
constexpr float inversionPenalty = 0.2F;
constexpr float passingBassPenalty = 1;
constexpr float bassChangeCost = 2;
constexpr float languageWeight = 0.5F;
constexpr float languageWeightOnBeats = 0.5F;
constexpr float changeCost = 1.8F;
constexpr float leastChangeCost = 0.2F;

/// Each frame's score for each interval of the bass under a chord.
Matrix bassScores(const Evidence& evidence, const Chord& chord, int first, int last) {
    Matrix scores(last - first, 12);
    copy(evidence.bass.slice(first, last - first).columnSlice(12 * chord.root.pitchClass(), 12), scores);
    const PitchSet notes = chord.intervals();
    for (int interval = 1; interval < 12; ++interval) {
        const bool passing = interval == 2 || interval == 10 || interval == 11;
        const float penalty = contains(notes, interval) ? inversionPenalty : (passing ? passingBassPenalty : 1000);
        for (int frame = 0; frame < scores.rows(); ++frame)
            scores[frame][interval] -= penalty;
    }
    return scores;
}

std::vector<float> meanOfRows(ConstView rows) {
    std::vector<float> mean(rows.columns);
    addColumnSums(rows, mean.data());
    scale(mean, 1 / float(std::max(1, rows.rows)));
    return mean;
}

Segments decodeNetwork(const Evidence& evidence, Vocabulary vocabulary, const TriadTable* language) {
    const ChordChoices choices(evidence, vocabulary);
    const std::vector<float> costs = changeCosts(evidence);
    std::vector<float> bassCosts = costs;
    for (float& cost : bassCosts)
        cost += bassChangeCost;
    const Matrix scores = choices.scores(0, evidence.times.count());
    std::vector<int> path = viterbi(scores, {{}, costs});
    if (language)
        path = rescored(path, scores, choices.chords(), {}, *language, languageWeight);
    Segments segments;
    forEachRun(path, [&](int first, int last, int choice) {
        const Chord& chord = choices.chords()[choice];
        std::vector<int> basses(last - first);
        if (chord.isPitched() && vocabulary == Vocabulary::Full)
            basses = viterbi(bassScores(evidence, chord, first, last), {{}, std::span(bassCosts).subspan(first)});
        forEachRun(basses, [&](int from, int to, int interval) {
            segments.emplace_back(TimeRange{evidence.times.edges[first + from], evidence.times.edges[first + to]},
                                  chord.withBass(interval));
            segments.last().confidence =
                std::min(1.0F, meanOfRows(choices.probabilities(first + from, first + to))[choice]);
        });
    });
    return segments;
}

Segments decodeBeats(const Evidence& evidence, double duration, const TriadTable* language) {
    const std::vector<double>& edges = evidence.times.edges;
    Segments segments;
    const auto append = [&](TimeRange range, const Chord& chord) {
        if (!segments.isEmpty() && segments.last().chord == chord)
            segments.last().end = range.end;
        else if (range.length() > 0)
            segments.emplace_back(range, chord);
    };
    append({0, edges.front()}, {});
    std::vector<int> path = viterbi(evidence.scores, {evidence.transitions, {}});
    if (language)
        path = rescored(path, evidence.scores, evidence.chords, evidence.transitions, *language, languageWeightOnBeats);
    forEachRun(path,
               [&](int first, int last, int index) { append({edges[first], edges[last]}, evidence.chords[index]); });
    append({edges.back(), duration}, {});
    return segments;
}

} // namespace

std::vector<float> changeCosts(const Evidence& evidence) {
    std::vector<float> costs(evidence.times.count(), changeCost);
    for (std::size_t frame = 0; frame < evidence.change.size(); ++frame)
        costs[frame] = std::max(leastChangeCost, costs[frame] - evidence.change[frame]);
    return costs;
}

Segments decodeChords(const Evidence& evidence, Vocabulary vocabulary, double duration, const TriadTable* language) {
    if (evidence.times.count() == 0)
        return {Segment({0, duration}, {})};
    Segments segments = evidence.isProbabilistic() ? decodeNetwork(evidence, vocabulary, language)
                                                   : decodeBeats(evidence, duration, language);
    if (segments.first().start > 0 && segments.first().chord.isPitched())
        segments.prepend(Segment({0, segments.first().start}, {}));
    while (segments.size() > 1 && segments.last().start > duration - timeTolerance)
        segments.removeLast();
    segments.first().start = 0;
    segments.last().end = duration;
    return segments;
}

std::vector<Alternative> rankChords(const ChordChoices& choices, TimeRange range, int count) {
    const Evidence& evidence = choices.evidence();
    const auto [first, last] = evidence.times.framesIn(range);
    const std::vector<float> mean = meanOfRows(choices.probabilities(first, last));
    std::vector<int> order(mean.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, [&](int a, int b) { return mean[a] > mean[b]; });
    order.resize(first == last ? 0 : std::min<std::size_t>(count, order.size()));

    std::vector<Alternative> ranked;
    for (const int choice : order) {
        Chord chord = choices.chords()[choice];
        if (chord.isPitched() && evidence.isProbabilistic() && choices.vocabulary() == Vocabulary::Full)
            chord = chord.withBass(indexOfMax(meanOfRows(bassScores(evidence, chord, first, last))));
        ranked.push_back({chord, evidence.isProbabilistic() ? std::optional<double>(mean[choice]) : std::nullopt});
    }
    return ranked;
}

} // namespace chordline
