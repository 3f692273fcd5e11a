#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

// Compiles a function once for each x86-64 level; the loader picks the best that the processor has.
// Such a function must not throw.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define CHORDLINE_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), flatten))
#else
#define CHORDLINE_VECTORISED
#endif

namespace chordline {

/// exp(x) to a relative 4e-6, in a form that compilers vectorise, which std::exp is not.
inline float quickExp(float x) {
    const float power = std::max(x, -80.0F) * 1.44269504F;
    const int whole = int(power + 128.5F) - 128;
    const float f = power - float(whole);
    const float rest =
        1 + f * (0.69314718F + f * (0.24022651F + f * (0.05550411F + f * (0.00961813F + f * 0.00133336F))));
    return rest * std::bit_cast<float>((whole + 127) << 23);
}

/// log(x) to 1e-5 for positive x; vectorises like quickExp.
inline float quickLog(float x) {
    const auto bits = std::bit_cast<std::int32_t>(x);
    const float mantissa = std::bit_cast<float>((bits & 0x7fffff) | 0x3f800000);
    const float z = (mantissa - 1) / (mantissa + 1);
    const float zz = z * z;
    return float((bits >> 23) - 127) * 0.69314718F + 2 * z * (1 + zz * (1.0F / 3 + zz * (0.2F + zz * 0.155F)));
}

} // namespace chordline
