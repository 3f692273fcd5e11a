#include "core/network/block.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

#include <cmath>

namespace chordline {
namespace {

void addToEveryFrame(const Matrix& lanes, float factor, Matrix& target) {
    for (std::size_t first = 0; first < target.size(); first += lanes.size())
        addScaled(lanes.values(), factor, target.values().subspan(first, lanes.size()));
}

class MeanBlock : public Block {
public:
    MeanBlock(Layout& layout, int lanes, int channels) : m_layer(layout.add(channels, channels)), m_lanes(lanes) {}

    void forward(const float* weights, Trace& trace, Matrix& state) const override {
        Matrix& mean = trace.kept[0];
        mean = sumOverFrames(trace.normalised);
        scale(mean.values(), float(m_lanes) / float(state.rows()));
        Matrix update(m_lanes, state.columns());
        m_layer.forward(weights, mean, update);
        addToEveryFrame(update, 1, state);
    }

    void backward(const float* weights, const Trace& trace, const Gradients& gradients) const override {
        Matrix meanGradient(m_lanes, m_layer.inputs);
        m_layer.backward(weights, gradients.weights, trace.kept[0], sumOverFrames(gradients.state), meanGradient);
        addToEveryFrame(meanGradient, float(m_lanes) / float(gradients.state.rows()), gradients.normalised);
    }

private:
    Matrix sumOverFrames(const Matrix& rows) const {
        Matrix sum(m_lanes, rows.columns());
        for (std::size_t first = 0; first < rows.size(); first += sum.size())
            addScaled(rows.values().subspan(first, sum.size()), 1, sum.values());
        return sum;
    }

    Dense m_layer;
    int m_lanes;
};

constexpr float attentionSharpness = 16;
/// Only every second frame is attended to.
constexpr int attentionStride = 2;

/// Turns one frame's cosines into weights. Its own neighbourhood is left out, and a fixed rival takes the weight
/// when nothing else resembles it.
CHORDLINE_VECTORISED void cosinesToWeights(std::span<float> row, int frame) {
    constexpr int neighbourhood = 8;
    constexpr float rival = 0.002F;
    const int centre = frame / attentionStride;
    float sum = rival;
    for (int key = 0; key < int(row.size()); ++key) {
        const float weight = quickExp(attentionSharpness * (row[key] - 1));
        row[key] = std::abs(key - centre) > neighbourhood ? weight : 0;
        sum += row[key];
    }
    for (float& weight : row)
        weight *= 1 / sum;
}

CHORDLINE_VECTORISED void weightsToCosineGradient(std::span<const float> weights, std::span<float> gradient,
                                                  float mean) {
    for (std::size_t key = 0; key < weights.size(); ++key)
        gradient[key] = attentionSharpness * weights[key] * (gradient[key] - mean);
}

class RepeatsBlock : public Block {
public:
    RepeatsBlock(Layout& layout, int lanes, int channels)
        : m_key(layout.add(channels, 4)), m_value(layout.add(channels, 16)), m_output(layout.add(16, channels)),
          m_lanes(lanes) {}

    void forward(const float* weights, Trace& trace, Matrix& state) const override {
        auto& [keys, values, attended, keyGains] = trace.kept;
        const int frames = state.rows() / m_lanes;
        keys.reshape(state.rows(), m_key.outputs);
        values.reshape(state.rows(), m_value.outputs);
        attended.reshape(state.rows(), m_value.outputs);
        keyGains.reshape(frames, 1);
        m_key.forward(weights, trace.normalised, keys);
        m_value.forward(weights, trace.normalised, values);
        for (int frame = 0; frame < frames; ++frame)
            keyGains[frame][0] = normalise(frameOf(keys, frame));

        const Matrix keysByColumn = transposed(strided(keys.view()));
        parallelRanges(frames, tileFrames, [&](int first, int last) {
            const View rows = trace.kept[2].slice(first * m_lanes, (last - first) * m_lanes);
            multiply(attention(trace.kept[0], keysByColumn, first, last), strided(trace.kept[1].view()),
                     rows.merged(m_lanes));
            multiplyAdd(rows, m_output.matrix(weights), state.slice(first * m_lanes, rows.rows));
        });
    }

    void backward(const float* weights, const Trace& trace, const Gradients& gradients) const override {
        const auto& [keys, values, attended, keyGains] = trace.kept;
        auto& [keyGradient, valueGradient, attendedGradient] = gradients.scratch;
        keyGradient = Matrix(keys.rows(), keys.columns());
        valueGradient = Matrix(values.rows(), values.columns());
        attendedGradient.reshape(values.rows(), values.columns());
        multiplyTransposedAdd(attended, gradients.state, m_output.matrix(gradients.weights));
        multiply(gradients.state, transposed(m_output.matrix(weights)), attendedGradient);

        const Matrix keysByColumn = transposed(strided(keys.view()));
        const Matrix valuesByColumn = transposed(strided(values.view()));
        const int frames = keyGains.rows();
        for (int first = 0; first < frames; first += tileFrames) {
            const int count = std::min(tileFrames, frames - first);
            const Matrix shares = attention(keys, keysByColumn, first, first + count);
            const ConstView incoming = attendedGradient.view().merged(m_lanes).slice(first, count);
            Matrix cosines;
            cosines.reshape(count, shares.columns());
            inParallel([&] { multiplyTransposedAdd(shares, incoming, strided(valueGradient.view())); },
                       [&] { multiply(incoming, valuesByColumn, cosines); });
            for (int row = 0; row < count; ++row)
                weightsToCosineGradient(shares.row(row), cosines.row(row), dot(shares.row(row), cosines.row(row)));
            multiplyAdd(cosines, strided(keys.view()), keyGradient.view().merged(m_lanes).slice(first, count));
            multiplyTransposedAdd(cosines, keys.view().merged(m_lanes).slice(first, count),
                                  strided(keyGradient.view()));
        }
        for (int frame = 0; frame < frames; ++frame) {
            const auto key = frameOf(keys, frame);
            const auto gradient = frameOf(keyGradient, frame);
            addScaled(key, -dot(key, gradient), gradient);
            scale(gradient, keyGains[frame][0]);
        }
        m_key.backward(weights, gradients.weights, trace.normalised, keyGradient, gradients.normalised);
        m_value.backward(weights, gradients.weights, trace.normalised, valueGradient, gradients.normalised);
    }

private:
    static constexpr int tileFrames = 48;

    template <typename Rows>
    auto frameOf(Rows& rows, int frame) const -> decltype(rows.values()) {
        return {rows[frame * m_lanes], std::size_t(m_lanes) * rows.columns()};
    }

    template <typename Value>
    BasicView<Value> strided(BasicView<Value> rows) const {
        const BasicView<Value> frames = rows.merged(m_lanes);
        return {frames.data, (frames.rows + attentionStride - 1) / attentionStride, frames.columns,
                frames.stride * attentionStride};
    }

    Matrix attention(const Matrix& keys, const Matrix& keysByColumn, int first, int last) const {
        Matrix shares;
        shares.reshape(last - first, keysByColumn.columns());
        multiply(keys.view().merged(m_lanes).slice(first, last - first), keysByColumn, shares);
        for (int frame = first; frame < last; ++frame)
            cosinesToWeights(shares.row(frame - first), frame);
        return shares;
    }

    Dense m_key;
    Dense m_value;
    Dense m_output;
    int m_lanes;
};

} // namespace

std::unique_ptr<Block> makeMeanBlock(Layout& layout, int lanes, int channels) {
    return std::make_unique<MeanBlock>(layout, lanes, channels);
}

std::unique_ptr<Block> makeRepeatsBlock(Layout& layout, int lanes, int channels) {
    return std::make_unique<RepeatsBlock>(layout, lanes, channels);
}

} // namespace chordline
