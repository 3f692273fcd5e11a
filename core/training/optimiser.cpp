#include "core/training/optimiser.h"

#include "core/support/parallel.h"

#include <cmath>

namespace chordline {
namespace {

/// Brings every singular value close to 1, by a quintic Newton-Schulz iteration.
void orthogonalise(Matrix& x) {
    normalise(x.values());
    for (int iteration = 0; iteration < 5; ++iteration) {
        Matrix gram(x.columns(), x.columns());
        multiplyTransposedAdd(x, x, gram);
        Matrix polynomial(x.columns(), x.columns());
        multiply(gram, gram, polynomial);
        scale(polynomial.values(), 2.0315F);
        addScaled(gram.values(), -4.775F, polynomial.values());
        for (int i = 0; i < x.columns(); ++i)
            polynomial[i][i] += 3.4445F;
        multiply(Matrix(x), polynomial, x);
    }
}

} // namespace

void Optimiser::update(const Layout& layout, std::span<float> gradient, float rate, float decay,
                       std::span<float> weights) {
    constexpr float inertia = 0.95F;
    constexpr float squaresInertia = 0.99F;
    if (dot(gradient, gradient) > 1)
        normalise(gradient);
    ++steps;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        momentum[i] = std::lerp(gradient[i], momentum[i], inertia);
        squares[i] = std::lerp(gradient[i] * gradient[i], squares[i], squaresInertia);
    }
    const auto correction = float(std::sqrt(1 - std::pow(squaresInertia, steps)) / (1 - std::pow(inertia, steps)));

    parallelFor(int(layout.layers().size()), [&](int index) {
        const Dense& layer = layout.layers()[index];
        const auto matrix = weights.subspan(layer.offset, layer.matrixSize());
        scale(matrix, 1 - rate * decay);
        const bool outermost = &layer == &layout.layers().front() || &layer == &layout.layers().back();
        if (!outermost) {
            Matrix step(layer.inputs, layer.outputs);
            addScaled(std::span(momentum).subspan(layer.offset, matrix.size()), inertia, step.values());
            addScaled(gradient.subspan(layer.offset, matrix.size()), 1 - inertia, step.values());
            orthogonalise(step);
            // This size makes the step about as long as Adam's.
            addScaled(step.values(), -rate * 0.2F * std::sqrt(float(std::max(layer.inputs, layer.outputs))), matrix);
        }
        for (std::size_t i = layer.offset + (outermost ? 0 : matrix.size()); i < layer.end(); ++i)
            weights[i] -= rate * correction * momentum[i] / (std::sqrt(squares[i]) + 1e-8F);
    });
}

} // namespace chordline
