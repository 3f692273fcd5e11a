#include "core/recognition/example_votes.h"

#include "core/support/parallel.h"
#include "core/support/simd.h"

namespace chordline {
namespace {

// Fitted to the simulated annotator on the dev split of the Billboard songs.
constexpr float contextWeight = 6;
constexpr float neighbourPenalty = 4;
constexpr float neighbourReach = 8;
constexpr float settledDecay = 0.93F;
constexpr float openDecay = 0.97F;

/// Steps in a row with one label and one recognised root.
struct Run {
    int first;
    int last;
};

/// For each open step and each other one: how well the settled labels before and after the two agree, from -2 to 2.
/// An example that is reached through the same chords is far more likely to be the same place in the form.
CHORDLINE_VECTORISED void addContext(std::span<const int> labels, std::span<const int> rowOf, bool forwards,
                                     Matrix& context) {
    const auto size = int(labels.size());
    std::vector<float> diagonals(2 * labels.size());
    for (int count = 0; count < size; ++count) {
        const int step = forwards ? count : size - 1 - count;
        const int label = labels[step];
        float* running = &diagonals[size - step];
        for (int other = 0; other < size; ++other) {
            const float agreement = labels[other] == label ? 1 - settledDecay : settledDecay - 1;
            running[other] = std::min(label, labels[other]) < 0 ? openDecay * running[other]
                                                                : settledDecay * running[other] + agreement;
        }
        if (rowOf[step] >= 0)
            for (int other = 0; other < size; ++other)
                context[rowOf[step]][other] += running[other];
    }
}

/// Replaces `context` with the weight of each direct example, and fills `transposed` with that of the others.
CHORDLINE_VECTORISED void weigh(const Likeness& likeness, int step, const float* emphasis, const float* nearness,
                                std::span<float> context, std::span<float> transposed) {
#pragma omp simd
    for (std::size_t other = 0; other < context.size(); ++other) {
        context[other] =
            quickExp(likeness.direct[step][other] + contextWeight * context[other] + emphasis[other] + nearness[other]);
        transposed[other] = quickExp(likeness.transposed[step][other] + emphasis[other]);
    }
}

void voteInPiece(const SelfComparison& comparison, const Examples& examples, const Piece& piece, Matrix& votes,
                 const Progress& progress) {
    const int size = piece.last - piece.first;
    const std::span labels = std::span(examples.labels).subspan(piece.first, size);
    const auto rootAt = [&](int step) { return comparison.rootAt(piece.first + step); };
    std::vector<Run> runs;
    std::vector<int> asked;
    std::vector<int> rowOf(size, -1);
    for (int step = 0; step < size; ++step) {
        const bool goesOn = step > 0 && labels[step - 1] == labels[step] && rootAt(step - 1) == rootAt(step);
        if (labels[step] >= 0 && goesOn)
            ++runs.back().last;
        else if (labels[step] >= 0)
            runs.push_back({step, step + 1});
        if (const int place = piece.first + step;
            examples.open[place] && place >= piece.keepFirst && place < piece.keepLast) {
            rowOf[step] = int(asked.size());
            asked.push_back(step);
        }
    }
    if (runs.empty() || asked.empty())
        return;

    const auto likeness = comparison.within(piece, progress);
    Matrix weights(int(asked.size()), size);
    addContext(labels, rowOf, true, weights);
    addContext(labels, rowOf, false, weights);
    // The steps right beside one sound like it whether or not the chord has changed.
    std::vector<float> nearness(2 * std::size_t(size));
    for (int offset = -size; offset < size; ++offset)
        nearness[size + offset] = -neighbourPenalty * quickExp(-float(std::abs(offset)) / neighbourReach);

    const auto vote = [&](int first, int last) {
        std::vector<float> transposed(size);
        for (int row = first; row < last; ++row) {
            const int step = asked[row];
            weigh(*likeness, step, &examples.emphasis[piece.first], &nearness[size - step], weights.row(row),
                  transposed);
            for (const auto [from, to] : runs) {
                float* label = votes[piece.first + step] + 12 * std::ptrdiff_t(labels[from]);
                label[0] += std::accumulate(weights[row] + from, weights[row] + to, 0.0F);
                if (const int shift = pitchClassOf(rootAt(step) - rootAt(from)); shift != 0)
                    label[shift] += std::accumulate(transposed.begin() + from, transposed.begin() + to, 0.0F);
            }
        }
    };
    parallelRanges(int(asked.size()), 128, vote, progress);
}

} // namespace

Matrix voteByExample(const SelfComparison& comparison, const Examples& examples, const Progress& progress) {
    Matrix votes(comparison.steps().count(), 12 * int(examples.chords.size()));
    for (const Piece& piece : comparison.pieces())
        voteInPiece(comparison, examples, piece, votes, progress.silent());
    return votes;
}

} // namespace chordline
