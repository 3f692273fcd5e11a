#include "core/network/network.h"

#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

#include <cmath>
#include <random>

namespace chordline {
namespace {

constexpr int channelGroup = 16;

float groupedDot(const float* a, const float* b, int count) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int i = 0; i < count; ++i)
        sum += a[i] * b[i];
    return sum;
}

CHORDLINE_VECTORISED void normaliseRows(ConstView state, View result, float* gains) {
    const int channels = state.columns / channelGroup * channelGroup;
    for (int row = 0; row < state.rows; ++row)
        gains[row] = groupedDot(state[row], state[row], channels);
    for (int row = 0; row < state.rows; ++row)
        gains[row] = 1 / std::sqrt(gains[row] / float(channels) + 1e-5F);
    for (int row = 0; row < state.rows; ++row) {
        const float gain = gains[row];
#pragma omp simd
        for (int i = 0; i < channels; ++i)
            result[row][i] = gain * state[row][i];
    }
}

CHORDLINE_VECTORISED void addThroughNormalisation(const Trace& trace, ConstView incoming, View stateGradient) {
    const int channels = incoming.columns / channelGroup * channelGroup;
    for (int row = 0; row < incoming.rows; ++row) {
        const float* normalised = trace.normalised[row];
        const float along = groupedDot(normalised, incoming[row], channels) / float(channels);
        const float gain = trace.gains[row];
#pragma omp simd
        for (int i = 0; i < channels; ++i)
            stateGradient[row][i] += gain * (incoming[row][i] - along * normalised[i]);
    }
}

void normaliseState(const Matrix& state, Trace& trace) {
    trace.normalised.reshape(state.rows(), state.columns());
    trace.gains.resize(state.rows());
    parallelRanges(state.rows(), 4 * blockTileRows, [&](int first, int last) {
        normaliseRows(state.slice(first, last - first), trace.normalised.slice(first, last - first),
                      &trace.gains[first]);
    });
}

void applyLayer(const Dense& layer, const float* weights, ConstView input, Matrix& output) {
    output.reshape(input.rows, layer.outputs);
    parallelRanges(input.rows, blockTileRows, [&](int first, int last) {
        layer.forward(weights, input.slice(first, last - first), output.slice(first, last - first));
    });
}

std::unique_ptr<Block> makeBlock(const QString& name, Layout& layout, int lanes, int channels) {
    if (name == u"lanes")
        return makeLanesBlock(layout, lanes, channels);
    if (name == u"mean")
        return makeMeanBlock(layout, lanes, channels);
    if (name == u"repeats")
        return makeRepeatsBlock(layout, lanes, channels);
    const int dilation = name.startsWith(u't') ? name.mid(1).toInt() : 0;
    if (dilation < 1 || dilation > 4096)
        throw Error(Text::tr("“%1” is not a kind of network block").arg(name));
    return makeTimeBlock(layout, lanes, channels, dilation);
}

} // namespace

Network::Network(const Shape& shape) : m_shape(shape) {
    if (shape.channels < channelGroup || shape.channels > 1024 || shape.channels % channelGroup != 0)
        throw Error(Text::tr("a network cannot have %1 channels").arg(shape.channels));
    m_input = m_layout.add(shape.inputs, shape.channels);
    for (const QString& name : shape.blocks.split(u' ', Qt::SkipEmptyParts))
        m_blocks.push_back(makeBlock(name, m_layout, shape.lanes, shape.channels));
    m_output = m_layout.add(shape.channels, shape.outputs);
}

std::vector<float> Network::initialWeights(unsigned seed) const {
    std::mt19937 random(seed);
    std::vector<float> weights(m_layout.size());
    for (const Dense& layer : m_layout.layers()) {
        const float size = layer.offset == m_input.offset ? 2 : (layer.offset == m_output.offset ? 0.1F : 0.6F);
        std::normal_distribution<float> draw(0, size / std::sqrt(float(layer.inputs)));
        std::generate_n(weights.data() + layer.offset, layer.matrixSize(), [&] { return draw(random); });
    }
    // Silence is all zeros, and normalising a state of zeros would blow up its gradient.
    std::normal_distribution<float> draw(0, 0.3F);
    std::generate_n(m_input.bias(weights.data()), m_input.outputs, [&] { return draw(random); });
    return weights;
}

void Network::predict(std::span<const float> weights, ConstView input, Workspace& work,
                      const Progress& progress) const {
    work.traces.resize(1);
    run(weights.data(), input, work, progress);
}

void Network::forward(std::span<const float> weights, ConstView input, Workspace& work) const {
    work.traces.resize(m_blocks.size() + 1);
    run(weights.data(), input, work, {});
}

void Network::run(const float* weights, ConstView input, Workspace& work, const Progress& progress) const {
    applyLayer(m_input, weights, input, work.state);
    for (std::size_t index = 0; index < m_blocks.size(); ++index) {
        Trace& trace = work.traces[std::min(index, work.traces.size() - 1)];
        normaliseState(work.state, trace);
        m_blocks[index]->forward(weights, trace, work.state);
        progress.report(double(index + 1) / double(m_blocks.size()));
    }
    normaliseState(work.state, work.traces.back());
    applyLayer(m_output, weights, work.traces.back().normalised, work.output);
}

void Network::backward(std::span<const float> weights, ConstView input, ConstView outputGradient, Workspace& work,
                       std::span<float> gradient) const {
    for (Matrix* matrix : {&work.stateGradient, &work.normalisedGradient}) {
        matrix->reshape(input.rows, m_shape.channels);
        matrix->fill(0);
    }
    m_output.backward(weights.data(), gradient.data(), work.traces.back().normalised, outputGradient,
                      work.normalisedGradient);
    addThroughNormalisation(work.traces.back(), work.normalisedGradient, work.stateGradient);
    for (std::size_t index = m_blocks.size(); index-- > 0;) {
        work.normalisedGradient.fill(0);
        m_blocks[index]->backward(weights.data(), work.traces[index],
                                  {gradient.data(), work.stateGradient, work.normalisedGradient, work.scratch});
        addThroughNormalisation(work.traces[index], work.normalisedGradient, work.stateGradient);
    }
    m_input.accumulateGradient(gradient.data(), input, work.stateGradient);
}

std::vector<Piece> splitIntoPieces(int frames, int longest, int context) {
    const int count = (frames + longest - 1) / longest;
    std::vector<Piece> pieces;
    for (std::int64_t index = 0; index < count; ++index) {
        const auto first = int(frames * index / count);
        const auto last = int(frames * (index + 1) / count);
        pieces.push_back({std::max(0, first - context), first, last, std::min(frames, last + context)});
    }
    return pieces;
}

} // namespace chordline
