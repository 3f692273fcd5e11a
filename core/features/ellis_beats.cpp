#include "core/features/ellis_beats.h"

#include "core/features/filter_bank.h"
#include "core/features/stft.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"
#include "core/support/statistics.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace chordline {
namespace {

constexpr int envelopeWindowSize = 256;
constexpr int envelopeHop = 32;
constexpr int envelopeRate = ellisBeatRate / envelopeHop;
constexpr int melBands = 40;

FilterBank makeMelBank() {
    const double logStep = std::log(6.4) / 27;
    const double highestMel = 15 + std::log(ellisBeatRate / 2000.0) / logStep;
    const auto edge = [&](int index) {
        const double mel = highestMel * index / (melBands + 1);
        return mel < 15 ? mel * 200 / 3 : 1000 * std::exp((mel - 15) * logStep);
    };
    FilterBank bank;
    for (int band = 0; band < melBands; ++band)
        bank.addTriangle(edge(band), edge(band + 1), edge(band + 2), double(ellisBeatRate) / envelopeWindowSize,
                         2 / (edge(band + 2) - edge(band)));
    return bank;
}

CHORDLINE_VECTORISED void addDecibelRises(std::span<float> magnitudes, float floor, float* rises) {
    for (float& magnitude : magnitudes)
        magnitude = quickLog(std::max(magnitude, floor)) * 8.6858896F;
    for (std::size_t frame = 1; frame < magnitudes.size(); ++frame)
        rises[frame - 1] += std::max(0.0F, magnitudes[frame] - magnitudes[frame - 1]) / melBands;
}

std::vector<float> onsetEnvelope(std::span<const float> samples, const Progress& progress) {
    static const FilterBank bank = makeMelBank();
    static const std::vector<float> window = hannWindow(envelopeWindowSize);
    constexpr int tileSize = 511;
    const int count = std::max(0, int((std::ssize(samples) - envelopeWindowSize) / envelopeHop));
    std::vector<Matrix> tiles((count + tileSize - 1) / tileSize);
    std::vector<float> peaks(tiles.size());
    const auto analyseTile = [&](int first, int last) {
        Matrix& tile = tiles[first / tileSize];
        tile.reshape(melBands, last - first + 1);
        bank.analyse(samples, window, std::ptrdiff_t(first) * envelopeHop, envelopeHop, tile);
        peaks[first / tileSize] = *std::max_element(tile.values().begin(), tile.values().end());
    };
    parallelRanges(count, tileSize, analyseTile, progress);

    const float floor = std::max(1e-10F, 1e-4F * quantile(peaks, 1));
    std::vector<float> envelope(count);
    parallelRanges(count, tileSize, [&](int first, int /*last*/) {
        for (int band = 0; band < melBands; ++band)
            addDecibelRises(tiles[first / tileSize].row(band), floor, &envelope[first]);
    });
    float previousRise = 0;
    float previous = 0;
    for (float& value : envelope)
        value = previous = value - std::exchange(previousRise, value) + 0.99F * previous;
    return envelope;
}

int beatPeriod(std::span<const float> envelope) {
    constexpr int lags = 1000;
    const auto opening = envelope.first(std::min<std::size_t>(envelope.size(), 120UL * envelopeRate));
    const auto excerpt = opening.last(std::min<std::size_t>(opening.size(), 60UL * envelopeRate));
    std::vector<double> weighted(3UL * lags);
    for (std::size_t lag = 0; lag <= lags && lag < excerpt.size(); ++lag) {
        const double octaves = std::log2(60 * envelopeRate / (double(lag) + 0.1) / 240);
        weighted[lag] = dot(excerpt.subspan(lag), excerpt) * std::exp(-0.5 * octaves * octaves);
    }
    std::vector<double> duple(lags / 2 + 1);
    std::vector<double> triple(lags / 3 + 1);
    for (std::size_t l = 1; l < duple.size(); ++l)
        duple[l] = weighted[l] + 0.25 * weighted[2 * l - 1] + 0.5 * weighted[2 * l] + 0.25 * weighted[2 * l + 1];
    for (std::size_t l = 1; l < triple.size(); ++l)
        triple[l] = weighted[l] + 0.33 * (weighted[3 * l - 1] + weighted[3 * l] + weighted[3 * l + 1]);
    const bool inTwos = duple[indexOfMax(duple)] > triple[indexOfMax(triple)];
    const int shorter = inTwos ? indexOfMax(duple) : indexOfMax(triple);
    const int longer = shorter * (inTwos ? 2 : 3);
    if (shorter < 8)
        return envelopeRate / 4;
    return weighted[shorter] / (weighted[shorter] + weighted[longer]) < 0.5 ? longer : shorter;
}

std::vector<float> localScores(const std::vector<float>& envelope, int period) {
    const double mean = std::accumulate(envelope.begin(), envelope.end(), 0.0) / double(envelope.size());
    const double deviation =
        std::sqrt(std::max(1e-20, dot(envelope, envelope) / double(envelope.size()) - mean * mean));
    std::vector<float> scores(envelope.size());
    const int size = int(envelope.size());
    // Beyond a sixth of the period the Gaussian is below 1e-6.
    for (int j = -period / 6; j <= period / 6; ++j) {
        const int shift = 1 + j;
        if (std::abs(shift) < size)
            addScaled(std::span(envelope).subspan(std::max(0, shift), size - std::abs(shift)),
                      float(std::exp(-0.5 * std::pow(32.0 * j / period, 2)) / deviation),
                      std::span(scores).subspan(std::max(0, -shift)));
    }
    return scores;
}

std::vector<int> bestChain(const std::vector<float>& local, int period) {
    const int shortest = (period + 1) / 2;
    const int longest = 2 * period;
    std::vector<double> penalties;
    for (int gap = longest; gap >= shortest; --gap)
        penalties.push_back(-400 * std::pow(std::log(double(gap) / period), 2));
    // Padded in front, for predecessors before the start.
    std::vector<double> padded(longest + local.size());
    const std::span totals = std::span(padded).subspan(longest);
    std::vector<int> predecessors(local.size(), -1);
    const float audible = 0.01F * local[indexOfMax(local)];
    bool started = false;
    for (std::size_t i = 0; i < local.size(); ++i) {
        std::size_t best = 0;
        double highest = padded[i] + penalties[0];
        for (std::size_t option = 1; option < penalties.size(); ++option) {
            if (padded[i + option] + penalties[option] > highest) {
                highest = padded[i + option] + penalties[option];
                best = option;
            }
        }
        totals[i] = local[i] + highest;
        started = started || local[i] >= audible;
        predecessors[i] = started ? int(i + best) - longest : -1;
    }
    std::vector<int> maxima;
    std::vector<double> heights;
    for (std::size_t i = 1; i + 1 < totals.size(); ++i) {
        if (totals[i] > totals[i - 1] && totals[i] >= totals[i + 1]) {
            maxima.push_back(int(i));
            heights.push_back(totals[i]);
        }
    }
    const double threshold = quantile(heights, 0.5) / 2;
    std::erase_if(maxima, [&](int i) { return totals[i] <= threshold; });
    std::vector<int> chain;
    for (int i = maxima.empty() ? -1 : maxima.back(); i >= 0; i = predecessors[i])
        chain.push_back(i);
    std::ranges::reverse(chain);
    return chain;
}

/// Drops the weak beats at both ends.
std::vector<double> trimmedTimes(const std::vector<int>& chain, const std::vector<float>& local) {
    constexpr std::array<float, 5> window{0.25F, 0.75F, 1, 0.75F, 0.25F};
    std::vector<float> strengths(std::max<std::size_t>(chain.size(), 2) - 2);
    for (std::size_t beat = 0; beat < strengths.size(); ++beat)
        for (std::size_t tap = beat < 2 ? 2 - beat : 0; tap < window.size(); ++tap)
            strengths[beat] += window[tap] * local[chain[beat + tap - 2]];
    const float threshold = std::sqrt(dot(strengths, strengths) / float(strengths.size())) / 2;
    const auto strong = [&](float strength) { return strength > threshold; };
    const auto first = std::ranges::find_if(strengths, strong) - strengths.begin();
    const auto last = strengths.rend() - std::ranges::find_if(std::views::reverse(strengths), strong);
    std::vector<double> times;
    for (auto beat = first; beat < last; ++beat)
        times.push_back(double(chain[beat] + 1) / envelopeRate);
    return times;
}

} // namespace

std::vector<double> trackEllisBeats(std::span<const float> samples, const Progress& progress) {
    const std::vector<float> envelope = onsetEnvelope(samples, progress);
    if (envelope.empty())
        return {};
    const int period = beatPeriod(envelope);
    const std::vector<float> local = localScores(envelope, period);
    return trimmedTimes(bestChain(local, period), local);
}

} // namespace chordline
