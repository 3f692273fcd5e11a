#include "core/support/kernels.h"

#include "core/support/simd.h"

#include <cmath>
#include <cstring>

namespace chordline {
namespace {

// The networks multiply tall, thin matrices, for which a general BLAS spends much of its time packing.
// These kernels read the operands in place.
struct Product {
    const float* a;
    std::ptrdiff_t aRowStep;
    std::ptrdiff_t aDepthStep;
    ConstView b;
    View result;
    bool accumulate;
};

template <int Width>
struct Lanes {
    using Vector __attribute__((vector_size(Width * sizeof(float)))) = float;
};

template <int Width, int Vectors, int Rows>
[[gnu::always_inline]] inline void multiplyTile(const Product& product, int row, int column) {
    using Vector = typename Lanes<Width>::Vector;
    Vector sums[Rows][Vectors] = {};
    const float* a = product.a + row * product.aRowStep;
    const float* b = product.b.data + column;
    for (int depth = 0; depth < product.b.rows; ++depth, a += product.aDepthStep, b += product.b.stride) {
        // In this order only one value of `a` is live at a time, so the sums stay in AVX2's sixteen registers.
        Vector factors[Vectors];
#pragma GCC unroll 4
        for (std::ptrdiff_t v = 0; v < Vectors; ++v)
            std::memcpy(&factors[v], b + v * Width, sizeof(Vector));
#pragma GCC unroll 8
        for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 4
            for (int v = 0; v < Vectors; ++v)
                sums[r][v] += a[r * product.aRowStep] * factors[v];
        }
    }
#pragma GCC unroll 8
    for (int r = 0; r < Rows; ++r) {
#pragma GCC unroll 4
        for (std::ptrdiff_t v = 0; v < Vectors; ++v) {
            float* target = product.result[row + r] + column + v * Width;
            Vector total = {};
            if (product.accumulate)
                std::memcpy(&total, target, sizeof total);
            total += sums[r][v];
            std::memcpy(target, &total, sizeof total);
        }
    }
}

template <int Width, int Vectors, int Rows>
[[gnu::always_inline]] inline void multiplyColumns(const Product& product, int column) {
    for (; column + Width * Vectors <= product.result.columns; column += Width * Vectors) {
        int row = 0;
        for (; row + Rows <= product.result.rows; row += Rows)
            multiplyTile<Width, Vectors, Rows>(product, row, column);
        for (; row < product.result.rows; ++row)
            multiplyTile<Width, Vectors, 1>(product, row, column);
    }
    if constexpr (Vectors > 1)
        multiplyColumns<Width, Vectors - 1, Rows>(product, column);
    else if constexpr (Width > 1)
        multiplyColumns<Width == 4 ? 1 : Width / 2, 1, Rows>(product, column);
}

#if defined(__x86_64__)
[[gnu::target("avx512f,avx512vl,fma")]] void multiplyAvx512(Product product) {
    multiplyColumns<16, 4, 6>(product, 0);
}

[[gnu::target("avx2,fma")]] void multiplyAvx2(Product product) {
    multiplyColumns<8, 2, 6>(product, 0);
}
#endif

void run(Product product) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512vl"))
        return multiplyAvx512(product);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return multiplyAvx2(product);
#endif
    multiplyColumns<4, 2, 4>(product, 0);
}

} // namespace

void multiply(ConstView a, ConstView b, View result) {
    run({a.data, a.stride, 1, b, result, false});
}

void multiplyAdd(ConstView a, ConstView b, View result) {
    run({a.data, a.stride, 1, b, result, true});
}

void multiplyTransposedAdd(ConstView a, ConstView b, View result) {
    constexpr int rowsInCache = 96;
    for (int first = 0; first < a.rows; first += rowsInCache)
        run({a[first], 1, a.stride, b.slice(first, std::min(rowsInCache, a.rows - first)), result, true});
}

void transpose(ConstView source, View result) {
    constexpr int block = 16;
    for (int first = 0; first < source.rows; first += block) {
        const int last = std::min(source.rows, first + block);
        for (int column = 0; column < source.columns; ++column)
            for (int row = first; row < last; ++row)
                result[column][row] = source[row][column];
    }
}

Matrix transposed(ConstView source) {
    Matrix result;
    result.reshape(source.columns, source.rows);
    transpose(source, result);
    return result;
}

void copy(ConstView source, View result) {
    for (int row = 0; row < source.rows; ++row)
        std::copy_n(source[row], source.columns, result[row]);
}

void setRows(View rows, const float* values) {
    copy({values, rows.rows, rows.columns, 0}, rows);
}

void addColumnSums(ConstView rows, float* sums) {
    const float one = 1;
    run({&one, 0, 0, rows, {sums, 1, rows.columns, 0}, true});
}

CHORDLINE_VECTORISED void addScaled(std::span<const float> source, float factor, std::span<float> result) {
#pragma omp simd
    for (std::size_t i = 0; i < source.size(); ++i)
        result[i] += factor * source[i];
}

CHORDLINE_VECTORISED void scale(std::span<float> values, float factor) {
    for (float& value : values)
        value *= factor;
}

CHORDLINE_VECTORISED float dot(std::span<const float> a, std::span<const float> b) {
    float sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        sum += a[i] * b[i];
    return sum;
}

float normalise(std::span<float> values) {
    const float squares = dot(values, values);
    const float factor = squares > 1e-30F ? 1 / std::sqrt(squares) : 0;
    scale(values, factor);
    return factor;
}

CHORDLINE_VECTORISED void logSoftmax(std::span<float> values) {
    float highest = values[0];
#pragma omp simd reduction(max : highest)
    for (std::size_t i = 1; i < values.size(); ++i)
        highest = values[i] > highest ? values[i] : highest;
    float sum = 0;
    for (const float value : values)
        sum += quickExp(value - highest);
    const float shift = highest + std::log(sum);
    for (float& value : values)
        value -= shift;
}

CHORDLINE_VECTORISED void exponentiate(std::span<float> values) {
    for (float& value : values)
        value = quickExp(value);
}

} // namespace chordline
