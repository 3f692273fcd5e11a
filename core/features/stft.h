#pragma once

#include "core/support/matrix.h"

#include <complex>

struct fftwf_plan_s;

namespace chordline {

/// The periodic Hann window.
std::vector<float> hannWindow(int size);

/// Spectra of windowed frames, one at a time. Each thread needs its own.
class Stft {
public:
    /// A window shorter than `size` is padded with zeros. The window must outlive this object.
    Stft(std::span<const float> window, int size);

    /// The unscaled transform of the frame that begins at `start`, with zeros outside the signal.
    /// Valid until the next call.
    std::span<const std::complex<float>> spectrum(std::span<const float> signal, std::ptrdiff_t start);
    /// The same frame's first magnitudes, as many as `result` holds.
    void magnitudes(std::span<const float> signal, std::ptrdiff_t start, std::span<float> result);

private:
    std::span<const float> m_window;
    Matrix m_frame;
    Matrix m_spectrum;
    fftwf_plan_s* m_plan;
};

} // namespace chordline
