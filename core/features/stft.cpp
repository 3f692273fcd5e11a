#include "core/features/stft.h"

#include "core/support/simd.h"

#include <fftw3.h>
#include <map>
#include <memory>
#include <mutex>
#include <numbers>

namespace chordline {
namespace {

// Only executing a plan is thread-safe in FFTW, so plans are made under a lock and shared.
fftwf_plan sharedPlan(Matrix& frame, Matrix& spectrum) {
    static std::mutex planning;
    static std::map<int, std::shared_ptr<fftwf_plan_s>> plans;
    const std::scoped_lock lock(planning);
    auto& plan = plans[frame.columns()];
    if (!plan)
        plan.reset(fftwf_plan_dft_r2c_1d(frame.columns(), frame[0], reinterpret_cast<fftwf_complex*>(spectrum[0]),
                                         FFTW_ESTIMATE),
                   fftwf_destroy_plan);
    return plan.get();
}

CHORDLINE_VECTORISED void applyWindow(const float* samples, const float* window, std::span<float> frame) {
    for (std::size_t i = 0; i < frame.size(); ++i)
        frame[i] = samples[i] * window[i];
}

CHORDLINE_VECTORISED void takeMagnitudes(const float* parts, std::span<float> result) {
    for (std::size_t bin = 0; bin < result.size(); ++bin)
        result[bin] = std::sqrt(parts[2 * bin] * parts[2 * bin] + parts[2 * bin + 1] * parts[2 * bin + 1]);
}

} // namespace

std::vector<float> hannWindow(int size) {
    std::vector<float> window(size);
    for (int i = 0; i < size; ++i)
        window[i] = float(0.5 - 0.5 * std::cos(2 * std::numbers::pi * i / size));
    return window;
}

Stft::Stft(std::span<const float> window, int size)
    : m_window(window), m_frame(1, size), m_spectrum(1, size + 2), m_plan(sharedPlan(m_frame, m_spectrum)) {}

std::span<const std::complex<float>> Stft::spectrum(std::span<const float> signal, std::ptrdiff_t start) {
    const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, -start);
    const std::ptrdiff_t last = std::min(std::ssize(m_window), std::ssize(signal) - start);
    if (last - first < std::ssize(m_window))
        m_frame.fill(0);
    if (first < last)
        applyWindow(signal.data() + (start + first), m_window.data() + first,
                    m_frame.row(0).subspan(first, last - first));
    fftwf_execute_dft_r2c(m_plan, m_frame[0], reinterpret_cast<fftwf_complex*>(m_spectrum[0]));
    return {reinterpret_cast<const std::complex<float>*>(m_spectrum[0]), m_spectrum.size() / 2};
}

void Stft::magnitudes(std::span<const float> signal, std::ptrdiff_t start, std::span<float> result) {
    spectrum(signal, start);
    takeMagnitudes(m_spectrum[0], result);
}

} // namespace chordline
