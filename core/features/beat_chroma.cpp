#include "core/features/beat_chroma.h"

#include "core/audio/resampler.h"
#include "core/features/ellis_beats.h"
#include "core/features/filter_bank.h"
#include "core/features/stft.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/statistics.h"

#include <array>
#include <numbers>

namespace chordline {
namespace {

// The method is defined at 16 kHz but reads nothing above 1,600 Hz. Half the rate with half the sizes has the same
// bins, and the beat tracker needs that rate anyway.
constexpr int ellisTransformSize = 1024;
constexpr int ellisWindowSize = 512;
constexpr int ellisHop = 256;
constexpr int ellisTile = 64;
constexpr float ellisBinWidth = float(ellisBeatRate) / ellisTransformSize;
constexpr std::array<float, 2> bandCentres{400, 100};

int binsOfBand(std::size_t band) {
    return int(std::lround(4 * bandCentres[band] / ellisBinWidth));
}

struct Peak {
    int frame;
    /// In semitones above A0.
    float pitch;
    float strength;
};
using BandPeaks = std::array<std::vector<Peak>, 2>;

FilterBank makeWhitener(int bins) {
    constexpr double octaves = 0.02;
    FilterBank bank;
    for (int k = 0; k < bins; ++k) {
        const auto gaussian = [&](int j) {
            return std::exp(-0.5 * std::pow(std::log2(double(std::max(j, 1)) / std::max(k, 1)) / octaves, 2));
        };
        const int first = int(k * 0.9);
        const int last = std::min(bins, int(k * 1.1) + 2);
        double sum = 0;
        for (int j = first; j < last; ++j)
            sum += gaussian(j);
        bank.add(first, last, [&](int j) { return gaussian(j) / sum; });
    }
    return bank;
}

std::vector<float> derivativeWindow() {
    std::vector<float> window(ellisWindowSize);
    for (int n = 0; n < ellisWindowSize; ++n)
        window[n] = float(-std::numbers::pi * ellisBeatRate / ellisWindowSize *
                          std::sin(2 * std::numbers::pi * n / ellisWindowSize));
    return window;
}

/// A row is a frame.
struct Spectra {
    Matrix magnitudes;
    Matrix frequencies;
};

Spectra instantaneousSpectra(std::span<const float> samples, int first, int last) {
    static const std::vector<float> window = hannWindow(ellisWindowSize);
    static const std::vector<float> derivative = derivativeWindow();
    Stft plain(window, ellisTransformSize);
    Stft derived(derivative, ellisTransformSize);
    const int bins = binsOfBand(0);
    Spectra spectra{Matrix(last - first, bins), Matrix(last - first, bins)};
    for (int frame = first; frame < last; ++frame) {
        const auto x = plain.spectrum(samples, std::ptrdiff_t(frame) * ellisHop);
        const auto d = derived.spectrum(samples, std::ptrdiff_t(frame) * ellisHop);
        for (int k = 0; k < bins; ++k) {
            const float power = x[k].real() * x[k].real() + x[k].imag() * x[k].imag();
            const float turn = d[k].imag() * x[k].real() - d[k].real() * x[k].imag();
            spectra.magnitudes[frame - first][k] = std::sqrt(power) * 4 / ellisWindowSize;
            spectra.frequencies[frame - first][k] =
                power > 1e-20F ? float(k) * ellisBinWidth + turn / (power * 2 * std::numbers::pi_v<float>) : 0;
        }
    }
    return spectra;
}

Matrix whitened(const Matrix& magnitudes, std::size_t band) {
    static const std::array whiteners{makeWhitener(binsOfBand(0)), makeWhitener(binsOfBand(1))};
    Matrix bins = transposed(magnitudes.view().columnSlice(0, binsOfBand(band)));
    Matrix squares = bins;
    for (float& value : squares.values())
        value *= value;
    Matrix local(bins.rows(), bins.columns());
    whiteners[band].apply(squares, local);
    for (std::size_t i = 0; i < bins.size(); ++i)
        bins.values()[i] /= std::sqrt(local.values()[i] + 1e-30F);
    return transposed(bins);
}

/// A peak is a run of bins that agree on their frequency.
void appendPeaks(const float* magnitudes, const float* frequencies, std::size_t band, int frame,
                 std::vector<Peak>& peaks) {
    const int bins = binsOfBand(band);
    const auto agrees = [&](int k) { return std::abs(frequencies[k + 1] - frequencies[k]) < ellisBinWidth / 2; };
    float strength = 0;
    float moment = 0;
    for (int k = 1; k < bins; ++k) {
        if (k < bins - 1 && agrees(k - 1) && agrees(k)) {
            strength += magnitudes[k];
            moment += magnitudes[k] * frequencies[k];
        } else if (strength > 0) {
            const float frequency = moment / strength;
            const float place = frequency / bandCentres[band];
            const float weight = std::min({4 * place - 1, 1.0F, 2 - place / 2});
            if (weight >= 0)
                peaks.push_back({frame, 12 * std::log2(frequency / 27.5F), weight * strength});
            strength = moment = 0;
        }
    }
}

double commonestDeviation(const std::vector<BandPeaks>& tiles) {
    std::array<int, 101> counts{};
    for (const BandPeaks& tile : tiles)
        for (const Peak& peak : tile[0])
            ++counts[50 + std::lround(100 * (peak.pitch - std::round(peak.pitch)))];
    const int fullest = indexOfMax(counts);
    return counts[fullest] == 0 ? 0 : fullest - 50;
}

Matrix averageOverBeats(const std::vector<BandPeaks>& tiles, const std::vector<double>& beats, int frames,
                        double cents) {
    std::vector<double> edges;
    edges.reserve(beats.size() + 1);
    for (const double time : beats)
        edges.push_back(time * ellisBeatRate / ellisHop);
    edges.push_back(std::max(double(frames), beats.empty() ? 0 : edges.back() + 1));
    Matrix values(int(beats.size()), Chroma::width);
    for (const BandPeaks& tile : tiles) {
        for (std::size_t band = 0; band < tile.size(); ++band) {
            for (const Peak& peak : tile[band]) {
                const int beat = indexAtOrBefore(edges, peak.frame);
                const int pitchClass = pitchClassOf(int(std::floor(peak.pitch - cents / 100 + 0.5)) + 9);
                if (beat >= 0 && beat < values.rows())
                    values[beat][12 * band + pitchClass] += peak.strength / float(edges[beat + 1] - edges[beat]);
            }
        }
    }
    return values;
}

} // namespace

Chroma beatChroma(const Signal& signal, const BeatChromaOptions& options, const Progress& progress) {
    const std::vector<float> samples = resampled(signal.samples, Signal::rate, ellisBeatRate);
    const int frames = std::max(0, int(samples.size() / ellisHop) - 1);
    std::vector<BandPeaks> tiles((frames + ellisTile - 1) / ellisTile);
    const auto findPeaks = [&](int first, int last) {
        const Spectra spectra = instantaneousSpectra(samples, first, last);
        for (std::size_t band = 0; band < bandCentres.size(); ++band) {
            const Matrix magnitudes = options.whiten ? whitened(spectra.magnitudes, band) : spectra.magnitudes;
            for (int frame = first; frame < last; ++frame)
                appendPeaks(magnitudes[frame - first], spectra.frequencies[frame - first], band, frame,
                            tiles[first / ellisTile][band]);
        }
    };
    parallelRanges(frames, ellisTile, findPeaks, progress.part(0, 0.4));

    const double cents = options.tuningCents ? *options.tuningCents : commonestDeviation(tiles);
    const std::vector<double> beats = trackEllisBeats(samples, progress.part(0.4, 1));
    return {FeatureKind::BeatChroma, beatFrameTimes(beats), averageOverBeats(tiles, beats, frames, cents), true, cents};
}

FrameTimes beatFrameTimes(std::vector<double> beats) {
    constexpr double loneBeatSeconds = 0.5;
    if (!beats.empty())
        beats.push_back(beats.back() + (beats.size() > 1 ? beats.back() - beats[beats.size() - 2] : loneBeatSeconds));
    return {std::move(beats)};
}

} // namespace chordline
