#include "core/recognition/adaptation.h"

#include "core/recognition/decoding.h"
#include "core/recognition/example_votes.h"
#include "core/support/kernels.h"
#include "core/support/simd.h"
#include "core/support/statistics.h"
#include "core/support/viterbi.h"
#include "core/timeline/edits.h"

#include <algorithm>

namespace chordline {
namespace {

// A label's weight at a frame is p · bonus + votes ^ votePower · (p + floor) ^ modelPower, where p is the recogniser's
// probability for it. The figures were fitted to the simulated annotator on the dev split of the Billboard songs.
constexpr float votePower = 0.6F;
constexpr float modelPower = 0.6F;
constexpr float probabilityFloor = 0.003F;
constexpr float usedLabelBonus = 0.2F;
/// An example counts for more where the recogniser had it wrong.
constexpr float surprisePower = 0.5F;
/// Keeps chords that the examples say nothing about from flickering.
constexpr float recognisedBonus = 0.3F;
/// A label in another key needs this weight somewhere to be considered at all.
constexpr float leastTransposedVote = 0.3F;

int indexOfSound(std::vector<Chord>& chords, const Chord& chord) {
    const auto found = std::ranges::find_if(chords, [&](const Chord& c) { return c.soundsLike(chord); });
    const auto index = int(found - chords.begin());
    if (found == chords.end())
        chords.push_back(chord);
    return index;
}

/// The recogniser's log probability for any label, by way of the nearest chord that it knows.
class LabelScores {
public:
    explicit LabelScores(const ChordChoices& choices)
        : m_choices(choices), m_scores(choices.scores(0, choices.evidence().times.count())) {}

    std::vector<float> of(const Chord& chord) const {
        const Evidence& evidence = m_choices.evidence();
        const int choice = m_choices.choiceNearest(chord);
        const bool hasBass =
            evidence.isProbabilistic() && chord.isPitched() && m_choices.vocabulary() == Vocabulary::Full;
        const int bass = 12 * chord.root.pitchClass() + chord.bassInterval();
        std::vector<float> scores(m_scores.rows());
        for (int frame = 0; frame < m_scores.rows(); ++frame)
            scores[frame] = m_scores[frame][choice] + (hasBass ? 0.5F * evidence.bass[frame][bass] : 0);
        return scores;
    }

private:
    const ChordChoices& m_choices;
    Matrix m_scores;
};

Examples examplesIn(const Segments& lane, const SelfComparison& comparison, Vocabulary vocabulary) {
    const FrameTimes& steps = comparison.steps();
    Examples examples{{}, std::vector(steps.count(), -1), std::vector(steps.count(), false), {}};
    for (const Segment& segment : lane) {
        if (segment.start >= steps.edges.back())
            break;
        const auto [first, last] = steps.framesIn(segment);
        if (!segment.isProtected()) {
            std::fill(examples.open.begin() + std::max(0, first - 1),
                      examples.open.begin() + std::min(steps.count(), last + 1), true);
        } else if (segment.isSettled() && segment.chord.kind != Chord::Kind::Unknown) {
            const Chord chord =
                belongsTo(segment.chord, vocabulary) ? segment.chord : reduced(segment.chord, vocabulary);
            const int label = indexOfSound(examples.chords, chord);
            // What a person typed outranks the spelling of a chord that they only confirmed.
            if (segment.origin != Origin::Recognised)
                examples.chords[label] = chord;
            std::fill(examples.labels.begin() + first, examples.labels.begin() + last, label);
        }
    }
    return examples;
}

void emphasiseSurprises(Examples& examples, const LabelScores& model, int framesPerStep) {
    examples.emphasis.resize(examples.labels.size());
    for (int label = 0; label < int(examples.chords.size()); ++label) {
        const std::vector<float> scores = model.of(examples.chords[label]);
        for (std::size_t step = 0; step < examples.labels.size(); ++step)
            if (examples.labels[step] == label)
                examples.emphasis[step] =
                    -surprisePower * std::log(std::exp(scores[step * framesPerStep]) + probabilityFloor);
    }
}

/// The labels that may be decoded, the examples' own first, with a row of votes for each.
struct Candidates {
    std::vector<Chord> chords;
    std::vector<std::vector<float>> votes;

    int add(const Chord& chord, int steps) {
        const int index = indexOfSound(chords, chord);
        votes.resize(chords.size(), std::vector<float>(steps));
        return index;
    }
};

Candidates gatherVotes(const Examples& examples, const Matrix& votes) {
    const Matrix byLabel = transposed(votes);
    Candidates candidates;
    for (int shift = 0; shift < 12; ++shift) {
        for (int label = 0; label < int(examples.chords.size()); ++label) {
            const std::span row = byLabel.row(12 * label + shift);
            const Chord& chord = examples.chords[label];
            if (shift == 0 || (chord.isPitched() && row[indexOfMax(row)] > leastTransposedVote))
                addScaled(row, 1, candidates.votes[candidates.add(chord.transposed(shift), votes.rows())]);
        }
    }
    return candidates;
}

CHORDLINE_VECTORISED void combine(std::span<const float> model, const float* votes, int stepShift, float bonus,
                                  float* scores) {
    for (std::size_t frame = 0; frame < model.size(); ++frame) {
        const float voted = votePower * quickLog(votes[frame >> stepShift] + 1e-20F) +
                            modelPower * quickLog(quickExp(model[frame]) + probabilityFloor);
        scores[frame] += quickLog(quickExp(model[frame] + bonus) + quickExp(voted));
    }
}

std::vector<float> costsAround(const Segments& lane, const Evidence& evidence) {
    std::vector<float> costs = changeCosts(evidence);
    // Where a person's segment starts or ends, a change is free.
    for (const Segment& segment : lane)
        for (const double edge : {segment.start, segment.end})
            if (const auto frame = std::size_t(indexOfNearest(evidence.times.edges, edge));
                segment.isProtected() && frame < costs.size())
                costs[frame] = 0;
    return costs;
}

/// Frames are coarse, so a change goes where the recogniser had placed one nearby, or else to a beat nearby.
double placed(double time, const Segments& recognised, const BeatGrid& grid) {
    constexpr double changeReach = 0.22;
    constexpr double beatReach = 0.15;
    const Segment& there = recognised[std::min<qsizetype>(firstEndingAfter(recognised, time), recognised.size() - 1)];
    const double change = time < there.middle() ? there.start : there.end;
    if (std::abs(change - time) < changeReach)
        return change;
    return std::abs(grid.snapped(time) - time) < beatReach ? grid.snapped(time) : time;
}

} // namespace

SongLearner::SongLearner(const Evidence& evidence, const Chroma& chroma, const Segments& recognised,
                         Vocabulary vocabulary)
    : m_choices(evidence, vocabulary), m_comparison(evidence, chroma, recognised), m_recognised(recognised) {}

void SongLearner::prepare(const Progress& progress) const {
    if (!m_comparison.pieces().empty())
        m_comparison.within(m_comparison.pieces().front(), progress);
}

Segments SongLearner::relearn(const Segments& lane, const BeatGrid& grid, const QList<KeySpan>& keys,
                              const Progress& progress) const {
    const Evidence& evidence = m_choices.evidence();
    const int frames = evidence.times.count();
    Examples examples = frames > 0 ? examplesIn(lane, m_comparison, m_choices.vocabulary()) : Examples();
    if (examples.chords.empty())
        return lane;
    const LabelScores model(m_choices);
    emphasiseSurprises(examples, model, m_comparison.framesPerStep());
    Candidates candidates = gatherVotes(examples, voteByExample(m_comparison, examples, progress));
    std::vector<int> recognisedAs;
    for (const Segment& segment : m_recognised)
        recognisedAs.push_back(candidates.add(segment.chord, m_comparison.steps().count()));

    const auto used = int(examples.chords.size());
    Matrix byLabel(int(candidates.chords.size()), frames);
    for (int label = 0; label < byLabel.rows(); ++label)
        combine(model.of(candidates.chords[label]), candidates.votes[label].data(), m_comparison.framesPerStep() - 1,
                label < used ? usedLabelBonus : 0, byLabel[label]);
    Matrix scores = transposed(byLabel);
    for (int frame = 0; frame < frames; ++frame) {
        if (const auto index = indexAt(m_recognised, evidence.times.range(frame).middle()))
            scores[frame][recognisedAs[*index]] += recognisedBonus;
        logSoftmax(scores.row(frame));
    }

    Segments decoded;
    const double duration = m_recognised.last().end;
    forEachRun(viterbi(scores, {{}, costsAround(lane, evidence)}), [&](int first, int last, int label) {
        const TimeRange range{decoded.isEmpty() ? 0 : decoded.last().end,
                              last == frames ? duration : placed(evidence.times.edges[last], m_recognised, grid)};
        if (range.length() < shortestSegment)
            return;
        const auto key = label < used ? std::nullopt : keyAt(keys, range.middle());
        const Chord chord = key ? key->spelled(candidates.chords[label]) : candidates.chords[label];
        if (!decoded.isEmpty() && decoded.last().chord == chord) {
            decoded.last().end = range.end;
            return;
        }
        double sum = 0;
        for (int frame = first; frame < last; ++frame)
            sum += quickExp(scores[frame][label]);
        decoded.emplace_back(range, chord);
        if (evidence.isProbabilistic())
            decoded.last().confidence = std::min(1.0, sum / (last - first));
    });
    Segments learned = lane;
    refreshRecognised(learned, decoded);
    return learned;
}

} // namespace chordline
