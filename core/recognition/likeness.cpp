#include "core/recognition/likeness.h"

#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

#include <algorithm>

namespace chordline {
namespace {

constexpr int longestPiece = 2600;
constexpr int pieceContext = 650;
constexpr int cachedCells = 24'000'000;

/// One ingredient of likeness: a cosine, averaged along the diagonal with this decay from step to step.
struct Term {
    float decay;
    float direct;
    float transposed;
};

// Fitted to the simulated annotator on the dev split of the Billboard songs.
constexpr std::array hiddenTerms{Term{0, 10, 9.5F}, Term{0.9F, 3, 0.5F}};
constexpr std::array chromaTerms{Term{0.75F, 4.5F, 7.5F}, Term{0.95F, 6, 5}};
constexpr float directOffset = -11;
constexpr float transposedOffset = -13;

/// The cosine of every pair of rows, once their mean is removed.
Matrix cosines(Matrix rows, const Progress& progress) {
    std::vector<float> sum(rows.columns());
    addColumnSums(rows, sum.data());
    for (int row = 0; row < rows.rows(); ++row) {
        addScaled(sum, -1 / float(rows.rows()), rows.row(row));
        normalise(rows.row(row));
    }
    const Matrix columns = transposed(rows);
    Matrix result;
    result.reshape(rows.rows(), rows.rows());
    const auto fill = [&](int first, int last) {
        // The result is symmetric, so each band of rows is computed only as far as the diagonal.
        const View band = result.slice(first, last - first).columnSlice(0, last);
        multiply(rows.slice(first, last - first), columns.view().columnSlice(0, last), band);
        transpose(band.columnSlice(0, first), result.slice(0, first).columnSlice(first, last - first));
    };
    parallelRanges(rows.rows(), 192, fill, progress);
    return result;
}

CHORDLINE_VECTORISED void addAlongDiagonals(const Matrix& values, float decay, float weight, Matrix& sum) {
    const int size = values.rows();
    const float share = weight * (1 - decay) / (1 + decay);
    for (const bool forwards : {true, false}) {
        std::vector<float> diagonals(2 * std::size_t(size));
        for (int count = 0; count < size; ++count) {
            const int row = forwards ? count : size - 1 - count;
            float* running = &diagonals[size - row];
            for (int column = 0; column < size; ++column) {
                running[column] = values[row][column] + decay * running[column];
                sum[row][column] += share * (running[column] - 0.5F * values[row][column]);
            }
        }
    }
}

} // namespace

SelfComparison::SelfComparison(const Evidence& evidence, const Chroma& chroma, const Segments& recognised)
    : m_evidence(evidence), m_framesPerStep(chroma.kind == FeatureKind::Nnls ? 2 : 1), m_cache(cachedCells) {
    for (int frame = 0; frame < evidence.times.count(); frame += m_framesPerStep)
        m_steps.edges.push_back(evidence.times.edges[frame]);
    if (m_steps.edges.empty())
        return;
    m_steps.edges.push_back(evidence.times.edges.back());
    m_pieces = splitIntoPieces(m_steps.count(), longestPiece, pieceContext);

    const Matrix heard = chroma.averagedOver(m_steps);
    m_chroma = Matrix(m_steps.count(), Chroma::width);
    for (int step = 0; step < m_steps.count(); ++step) {
        for (int column = 0; column < Chroma::width; ++column)
            m_chroma[step][column % 12 * 2 + column / 12] = heard[step][column];
        normalise(m_chroma.row(step));
        const auto chord = indexAt(recognised, m_steps.range(step).middle());
        m_roots.push_back(chord ? recognised[*chord].chord.root.pitchClass() : 0);
    }
}

std::shared_ptr<const Likeness> SelfComparison::within(const Piece& piece, const Progress& progress) const {
    const std::lock_guard lock(m_mutex);
    if (const auto* known = m_cache.object(piece.keepFirst))
        return *known;
    auto likeness =
        std::make_shared<const Likeness>(Likeness{compare(piece, false, progress), compare(piece, true, progress)});
    m_cache.insert(piece.keepFirst, new std::shared_ptr(likeness), qsizetype(likeness->direct.size()));
    return likeness;
}

Matrix SelfComparison::compare(const Piece& piece, bool transposed, const Progress& progress) const {
    const int size = piece.last - piece.first;
    Matrix sum(size, size, transposed ? transposedOffset : directOffset);
    const auto add = [&](const Matrix& source, int rowsPerStep, std::span<const Term> terms) {
        Matrix rows(size, source.columns());
        for (int step = piece.first; step < piece.last; ++step) {
            const std::span row = rows.row(step - piece.first);
            for (int part = step * rowsPerStep; part < std::min((step + 1) * rowsPerStep, source.rows()); ++part)
                addScaled(source.row(part), 1, row);
            if (transposed)
                std::ranges::rotate(row, row.begin() + std::ssize(row) / 12 * m_roots[step]);
        }
        const Matrix values = cosines(std::move(rows), progress.silent());
        for (const Term& term : terms)
            addAlongDiagonals(values, term.decay, transposed ? term.transposed : term.direct, sum);
    };
    // The papers' models have no hidden state, so their chroma stands in for it.
    if (m_evidence.isProbabilistic())
        add(m_evidence.sound, m_framesPerStep, hiddenTerms);
    else
        add(m_chroma, 1, hiddenTerms);
    add(m_chroma, 1, chromaTerms);
    return sum;
}

} // namespace chordline
