#include "core/training/svm_solver.h"

#include "core/recognition/ellis_weights.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/viterbi.h"

#include <numeric>
#include <random>

namespace chordline {
namespace {

/// With every transposition in the data, the optimum is the same in all keys. Averaging each step over the weights that
/// transposition exchanges reaches that optimum without twelve copies of the data.
class KeySymmetry {
public:
    KeySymmetry(const SvmWeights& layout, const std::vector<int>& transposition) {
        if (transposition.empty())
            return;
        std::vector<int> next;
        for (int from = 0; from < ellisClassCount; ++from)
            for (int to = 0; to < ellisClassCount; ++to)
                next.push_back(classUpASemitone(from) * ellisClassCount + classUpASemitone(to));
        for (int index = 0; index < ellisClassCount; ++index)
            for (const int feature : transposition)
                next.push_back(int(transitionCount) + classUpASemitone(index) * layout.features + feature);
        std::vector<bool> seen(next.size());
        for (int start = 0; start < int(next.size()); ++start) {
            if (!seen[start])
                m_orbits.emplace_back();
            for (int index = start; !seen[index]; index = next[index]) {
                seen[index] = true;
                m_orbits.back().push_back(index);
            }
        }
    }

    void impose(std::span<float> weights) const {
        for (const std::vector<int>& orbit : m_orbits) {
            float sum = 0;
            for (const int index : orbit)
                sum += weights[index];
            for (const int index : orbit)
                weights[index] = sum / float(orbit.size());
        }
    }

private:
    std::vector<std::vector<int>> m_orbits;
};

/// A point of the dual, as the weights and the expected loss that it implies.
struct DualPoint {
    std::vector<float> weights;
    double loss = 0;

    void moveTowards(const DualPoint& target, double share) {
        scale(weights, float(1 - share));
        addScaled(target.weights, float(share), weights);
        loss = std::lerp(loss, target.loss, share);
    }
};

/// A run of a song's beats. Many short blocks need far fewer passes than a few long ones.
struct Piece {
    ConstView features;
    std::span<const int> classes;
    /// The true class of the beat before it; negative at the start of a song.
    int previous;
};

std::vector<Piece> piecesOf(const std::vector<Sequence>& sequences) {
    constexpr int pieceBeats = 48;
    std::vector<Piece> pieces;
    for (const auto& [features, classes] : sequences) {
        for (int first = 0; first < features.rows(); first += pieceBeats) {
            const int count = std::min(pieceBeats, features.rows() - first);
            pieces.push_back({features.slice(first, count), std::span(classes).subspan(first, count),
                              first > 0 ? classes[first - 1] : -1});
        }
    }
    return pieces;
}

class FrankWolfe {
public:
    FrankWolfe(const std::vector<Sequence>& sequences, const SvmOptions& options)
        : m_pieces(piecesOf(sequences)), m_layout{sequences.front().features.columns()},
          m_symmetry(m_layout, options.transposition), m_share(options.cost / double(sequences.size())),
          m_sum{std::vector<float>(m_layout.size())}, m_average(m_sum), m_blocks(m_pieces.size(), m_sum) {}

    std::size_t blockCount() const { return m_blocks.size(); }

    void improve(int index) {
        DualPoint& block = m_blocks[index];
        DualPoint corner = worstLabelling(m_pieces[index], m_sum.weights);
        m_symmetry.impose(corner.weights);
        std::vector<float> direction = corner.weights;
        addScaled(block.weights, -1, direction);
        const double gain = corner.loss - block.loss - dot(direction, m_sum.weights);
        const double step = std::clamp(gain / (dot(direction, direction) + 1e-20), 0.0, 1.0);
        addScaled(direction, float(step), m_sum.weights);
        m_sum.loss += step * (corner.loss - block.loss);
        block.moveTowards(corner, step);
        m_average.moveTowards(m_sum, 3.0 / double(++m_steps + 2));
    }

    SvmSolution solution() const {
        std::vector<double> hinges(m_pieces.size());
        parallelFor(int(hinges.size()), [&](int index) {
            const DualPoint corner = worstLabelling(m_pieces[index], m_average.weights);
            hinges[index] = corner.loss - dot(corner.weights, m_average.weights);
        });
        const double objective =
            dot(m_average.weights, m_average.weights) / 2 + std::accumulate(hinges.begin(), hinges.end(), 0.0);
        return {m_average.weights, 0, objective, objective - (m_sum.loss - dot(m_sum.weights, m_sum.weights) / 2)};
    }

private:
    /// The labelling that violates the margin most: the true features minus its own, and its loss, times C/n.
    DualPoint worstLabelling(const Piece& piece, const std::vector<float>& weights) const {
        const std::span truth = piece.classes;
        Matrix scores = m_layout.score(weights.data(), piece.features);
        if (piece.previous >= 0)
            addScaled({transitionTable(weights.data())[piece.previous], ellisClassCount}, 1, scores.row(0));
        for (int beat = 0; beat < scores.rows(); ++beat)
            scores[beat][truth[beat]] -= 1;
        const std::vector<int> path = viterbi(std::move(scores), {transitionTable(weights.data()), {}});

        DualPoint corner{std::vector<float>(weights.size())};
        const View transitions = transitionTable(corner.weights.data());
        const View emissions = m_layout.emissions(corner.weights.data());
        for (int beat = 0; beat < int(path.size()); ++beat) {
            if (beat > 0 || piece.previous >= 0) {
                ++transitions[beat > 0 ? truth[beat - 1] : piece.previous][truth[beat]];
                --transitions[beat > 0 ? path[beat - 1] : piece.previous][path[beat]];
            }
            if (path[beat] == truth[beat])
                continue;
            const std::span features(piece.features[beat], piece.features.columns);
            addScaled(features, 1, {emissions[truth[beat]], features.size()});
            addScaled(features, -1, {emissions[path[beat]], features.size()});
            corner.loss += m_share;
        }
        scale(corner.weights, float(m_share));
        return corner;
    }

    std::vector<Piece> m_pieces;
    SvmWeights m_layout;
    KeySymmetry m_symmetry;
    double m_share;
    DualPoint m_sum;
    DualPoint m_average;
    std::vector<DualPoint> m_blocks;
    std::int64_t m_steps = 0;
};

} // namespace

SvmSolution solveStructuredSvm(const std::vector<Sequence>& sequences, const SvmOptions& options,
                               const Progress& progress) {
    constexpr int passesBetweenChecks = 5;
    constexpr int mostPasses = 20000;
    FrankWolfe solver(sequences, options);
    std::mt19937 random(options.seed);
    std::vector<int> order(solver.blockCount());
    std::ranges::iota(order, 0);
    double done = 0;
    for (int pass = 1;; ++pass) {
        std::shuffle(order.begin(), order.end(), random);
        for (const int index : order)
            solver.improve(index);
        progress.report(done);
        if (pass % passesBetweenChecks != 0)
            continue;
        SvmSolution solution = solver.solution();
        solution.passes = pass;
        if (options.onPass)
            options.onPass(pass, solution.gap / solution.objective);
        if (solution.gap <= options.tolerance * solution.objective || pass == mostPasses)
            return solution;
        // The gap falls about as one over the number of passes.
        done = std::max(done, options.tolerance * solution.objective / solution.gap);
    }
}

} // namespace chordline
