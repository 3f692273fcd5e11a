#include "core/features/pitch_spectrum.h"

#include "core/features/filter_bank.h"
#include "core/features/stft.h"
#include "core/support/kernels.h"

#include <algorithm>

namespace chordline {
namespace {

constexpr int spectrumSize = 4096;
constexpr double spectrumBinWidth = double(Signal::rate) / spectrumSize;

} // namespace

Matrix PitchSpectrum::of(const Signal& signal, TimeRange range, int columns, double tuningCents) {
    FilterBank bank;
    for (int bin = 0; bin < noteCount * binsPerNote; ++bin) {
        const double centre = 440 * std::exp2((lowestNote - 69 + (bin - 1.0) / binsPerNote + tuningCents / 100) / 12);
        const double width = std::max(spectrumBinWidth, centre * (std::exp2(1.0 / (12 * binsPerNote)) - 1));
        bank.addTriangle(centre - width, centre, centre + width, spectrumBinWidth, 1);
    }
    const std::vector<float> window = hannWindow(spectrumSize);
    const int hop = std::max(1, int(std::lround(range.length() * Signal::rate / columns)));
    Matrix bands(bank.size(), std::max(1, int(std::lround(range.length() * Signal::rate / hop))));
    bank.analyse(signal.samples, window, std::lround(range.start * Signal::rate) + (hop - spectrumSize) / 2, hop,
                 bands);
    const float loudest = std::max(1e-3F, *std::max_element(bands.values().begin(), bands.values().end()));
    for (float& value : bands.values())
        value = 20 * std::log10(value / loudest + 1e-5F);
    return transposed(bands);
}

std::vector<float> tuningProfile(const Signal& signal) {
    constexpr int frames = 400;
    constexpr int spread = 4;
    const std::vector<float> window = hannWindow(spectrumSize);
    Stft stft(window, spectrumSize);
    std::vector<float> levels(std::size_t(2000 / spectrumBinWidth));
    std::vector<float> profile(100);
    for (int frame = 0; frame < frames; ++frame) {
        stft.magnitudes(signal.samples, std::ssize(signal.samples) * frame / frames, levels);
        for (auto bin = std::size_t(200 / spectrumBinWidth); bin + 1 < levels.size(); ++bin) {
            if (levels[bin] <= levels[bin - 1] || levels[bin] < levels[bin + 1])
                continue;
            // Under a Hann window, the two neighbours place a steady partial exactly.
            const double place = double(bin) + 2 * (levels[bin + 1] - levels[bin - 1]) /
                                                   (levels[bin - 1] + 2 * levels[bin] + levels[bin + 1]);
            const auto cents = int(std::lround(1200 * std::log2(place * spectrumBinWidth / 440))) + 2450;
            for (int offset = -spread; offset <= spread; ++offset)
                profile[(cents + offset) % 100] += levels[bin] * float(spread + 1 - std::abs(offset));
        }
    }
    scale(profile, 1 / std::max(1e-9F, *std::ranges::max_element(profile)));
    return profile;
}

} // namespace chordline
