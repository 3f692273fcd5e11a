#pragma once

#include "core/support/kernels.h"
#include "core/support/parallel.h"

namespace chordline {

/// A linear layer's place in a network's flat list of weights: its matrix, then its bias.
struct Dense {
    std::size_t offset = 0;
    int inputs = 0;
    int outputs = 0;

    std::size_t matrixSize() const { return std::size_t(inputs) * outputs; }
    std::size_t end() const { return offset + matrixSize() + outputs; }

    template <typename Value>
    BasicView<Value> matrix(Value* weights) const {
        return {weights + offset, inputs, outputs, outputs};
    }
    template <typename Value>
    Value* bias(Value* weights) const {
        return weights + offset + matrixSize();
    }

    void forward(const float* weights, ConstView input, View output) const {
        setRows(output, bias(weights));
        multiplyAdd(input, matrix(weights), output);
    }

    void accumulateGradient(float* gradient, ConstView input, ConstView outputGradient) const {
        multiplyTransposedAdd(input, outputGradient, matrix(gradient));
        addColumnSums(outputGradient, bias(gradient));
    }

    /// Adds to both the weights' gradient and the input's.
    void backward(const float* weights, float* gradient, ConstView input, ConstView outputGradient,
                  View inputGradient) const {
        inParallel([&] { accumulateGradient(gradient, input, outputGradient); },
                   [&] { multiplyAdd(outputGradient, transposed(matrix(weights)), inputGradient); });
    }
};

/// Hands out consecutive places in the list of weights.
class Layout {
public:
    Dense add(int inputs, int outputs) { return m_layers.emplace_back(Dense{size(), inputs, outputs}); }
    std::size_t size() const { return m_layers.empty() ? 0 : m_layers.back().end(); }
    const std::vector<Dense>& layers() const { return m_layers; }

private:
    std::vector<Dense> m_layers;
};

} // namespace chordline
