#include "core/network/block.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

namespace chordline {
namespace {

CHORDLINE_VECTORISED void rectify(View gapless) {
    for (float& value : std::span(gapless.data, gapless.rows * gapless.stride))
        value = std::max(value, 0.0F);
}

CHORDLINE_VECTORISED void passWherePositive(std::span<const float> values, std::span<float> gradient) {
    for (std::size_t i = 0; i < values.size(); ++i)
        gradient[i] = values[i] > 0 ? gradient[i] : 0;
}

/// The second half of a block: rectify the hidden values, and add a linear map of them to the state.
struct RectifiedOutput {
    Dense layer;

    void forward(const float* weights, View hidden, View state) const {
        rectify(hidden);
        multiplyAdd(hidden, layer.matrix(weights), state);
    }

    const Matrix& backward(const float* weights, const Matrix& hidden, const Gradients& gradients) const {
        Matrix& hiddenGradient = gradients.scratch[0];
        hiddenGradient.reshape(hidden.rows(), hidden.columns());
        inParallel([&] { multiplyTransposedAdd(hidden, gradients.state, layer.matrix(gradients.weights)); },
                   [&] {
                       multiply(gradients.state, transposed(layer.matrix(weights)), hiddenGradient);
                       passWherePositive(hidden.values(), hiddenGradient.values());
                   });
        return hiddenGradient;
    }
};

class TimeBlock : public Block {
public:
    TimeBlock(Layout& layout, int lanes, int channels, int dilation)
        : m_taps(layout.add(3 * channels, channels)), m_output{layout.add(channels, channels)},
          m_reach(lanes * dilation) {}

    void forward(const float* weights, Trace& trace, Matrix& state) const override {
        Matrix& hidden = trace.kept[0];
        hidden.reshape(state.rows(), state.columns());
        parallelRanges(state.rows(), blockTileRows, [&](int first, int last) {
            constexpr int rowsInCache = 96;
            for (; first < last; first += rowsInCache) {
                const int count = std::min(rowsInCache, last - first);
                setRows(hidden.slice(first, count), m_taps.bias(weights));
                forEachTap(first, first + count, state, [&](int weightRow, int source, int target, int rows) {
                    multiplyAdd(trace.normalised.slice(source, rows),
                                m_taps.matrix(weights).slice(weightRow, state.columns()), hidden.slice(target, rows));
                });
                m_output.forward(weights, hidden.slice(first, count), state.slice(first, count));
            }
        });
    }

    void backward(const float* weights, const Trace& trace, const Gradients& gradients) const override {
        const Matrix& hiddenGradient = m_output.backward(weights, trace.kept[0], gradients);
        const Matrix reversed = transposed(m_taps.matrix(weights));
        const int channels = hiddenGradient.columns();
        addColumnSums(hiddenGradient, m_taps.bias(gradients.weights));
        const auto overTiles = [&](auto visit) {
            for (int first = 0; first < hiddenGradient.rows(); first += blockTileRows)
                forEachTap(first, first + blockTileRows, hiddenGradient, visit);
        };
        const auto toWeights = [&](int weightRow, int source, int target, int rows) {
            multiplyTransposedAdd(trace.normalised.slice(source, rows), hiddenGradient.slice(target, rows),
                                  m_taps.matrix(gradients.weights).slice(weightRow, channels));
        };
        const auto toInput = [&](int weightRow, int source, int target, int rows) {
            multiplyAdd(hiddenGradient.slice(target, rows), reversed.view().columnSlice(weightRow, channels),
                        gradients.normalised.slice(source, rows));
        };
        inParallel([&] { overTiles(toWeights); }, [&] { overTiles(toInput); });
    }

private:
    /// Visits, for each tap, the rows of [first, last) whose source row exists.
    template <typename Visit>
    void forEachTap(int first, int last, const Matrix& whole, Visit visit) const {
        for (int tap = 0; tap < 3; ++tap) {
            const int shift = (tap - 1) * m_reach;
            const int from = std::max(first, -shift);
            const int to = std::min({last, whole.rows(), whole.rows() - shift});
            if (from < to)
                visit(tap * whole.columns(), from + shift, from, to - from);
        }
    }

    Dense m_taps;
    RectifiedOutput m_output;
    int m_reach;
};

class LanesBlock : public Block {
public:
    LanesBlock(Layout& layout, int lanes, int channels)
        : m_narrow(layout.add(channels, width)), m_mix(layout.add(lanes * width, channels)),
          m_output{layout.add(channels, channels)}, m_lanes(lanes) {}

    void forward(const float* weights, Trace& trace, Matrix& state) const override {
        Matrix& hidden = trace.kept[0];
        Matrix& ring = trace.kept[1];
        hidden.reshape(state.rows(), state.columns());
        ring.reshape(state.rows() / m_lanes, 2 * m_mix.inputs);
        parallelRanges(ring.rows(), blockTileRows / m_lanes, [&](int first, int last) {
            const View frames = ring.slice(first, last - first);
            const int row = first * m_lanes;
            const int rows = frames.rows * m_lanes;
            Matrix narrow(rows, width);
            m_narrow.forward(weights, trace.normalised.slice(row, rows), narrow);
            // Each frame's lanes are written twice over, so that every rotation of them is one run.
            for (const int half : {0, m_mix.inputs})
                copy(narrow.view().merged(m_lanes), frames.columnSlice(half, m_mix.inputs));
            for (int lane = 0; lane < m_lanes; ++lane)
                m_mix.forward(weights, rotation(frames, lane), laneOf(hidden.slice(row, rows), lane));
            m_output.forward(weights, hidden.slice(row, rows), state.slice(row, rows));
        });
    }

    void backward(const float* weights, const Trace& trace, const Gradients& gradients) const override {
        const Matrix& hiddenGradient = m_output.backward(weights, trace.kept[0], gradients);
        const Matrix& ring = trace.kept[1];
        Matrix& ringGradient = gradients.scratch[1];
        ringGradient.reshape(ring.rows(), ring.columns());
        ringGradient.fill(0);
        for (int lane = 0; lane < m_lanes; ++lane)
            m_mix.backward(weights, gradients.weights, rotation(ring.view(), lane), laneOf(hiddenGradient.view(), lane),
                           rotation(ringGradient.view(), lane));
        Matrix& narrowGradient = gradients.scratch[2];
        narrowGradient.reshape(hiddenGradient.rows(), width);
        const View merged = narrowGradient.view().merged(m_lanes);
        for (int frame = 0; frame < ring.rows(); ++frame)
            std::transform(ringGradient[frame], ringGradient[frame] + m_mix.inputs, ringGradient[frame] + m_mix.inputs,
                           merged[frame], std::plus());
        m_narrow.backward(weights, gradients.weights, trace.normalised, narrowGradient, gradients.normalised);
    }

private:
    static constexpr int width = 8;

    template <typename Value>
    BasicView<Value> rotation(BasicView<Value> ring, int lane) const {
        return ring.columnSlice(lane * width, m_mix.inputs);
    }
    template <typename Value>
    BasicView<Value> laneOf(BasicView<Value> rows, int lane) const {
        return rows.merged(m_lanes).columnSlice(lane * rows.columns, rows.columns);
    }

    Dense m_narrow;
    Dense m_mix;
    RectifiedOutput m_output;
    int m_lanes;
};

} // namespace

std::unique_ptr<Block> makeTimeBlock(Layout& layout, int lanes, int channels, int dilation) {
    return std::make_unique<TimeBlock>(layout, lanes, channels, dilation);
}

std::unique_ptr<Block> makeLanesBlock(Layout& layout, int lanes, int channels) {
    return std::make_unique<LanesBlock>(layout, lanes, channels);
}

} // namespace chordline
