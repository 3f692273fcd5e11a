#pragma once

#include "core/support/matrix.h"

// Dense arithmetic with the widest vectors that the processor has. Each call runs on one thread.
namespace chordline {

/// result = a b
void multiply(ConstView a, ConstView b, View result);
/// result += a b
void multiplyAdd(ConstView a, ConstView b, View result);
/// result += aᵀ b
void multiplyTransposedAdd(ConstView a, ConstView b, View result);

void transpose(ConstView source, View result);
Matrix transposed(ConstView source);
void copy(ConstView source, View result);
void setRows(View rows, const float* values);
void addColumnSums(ConstView rows, float* sums);

/// result += factor · source
void addScaled(std::span<const float> source, float factor, std::span<float> result);
void scale(std::span<float> values, float factor);
float dot(std::span<const float> a, std::span<const float> b);
/// Scales to unit length, leaving zeros as they are, and returns the factor.
float normalise(std::span<float> values);
/// Subtracts the logarithm of the sum of exponentials.
void logSoftmax(std::span<float> values);
void exponentiate(std::span<float> values);

} // namespace chordline
