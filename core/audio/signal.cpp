#include "core/audio/signal.h"

#include "core/audio/resampler.h"
#include "core/support/error.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

#include <algorithm>
#include <cmath>

namespace chordline {
namespace {

/// Also true of values that are not numbers.
bool isWild(float sample) {
    return !(std::abs(sample) < 1e6F);
}

CHORDLINE_VECTORISED void mixPair(const float* pairs, float sign, std::span<float> mono) {
    for (std::size_t i = 0; i < mono.size(); ++i)
        mono[i] = 0.5F * (pairs[2 * i] + sign * pairs[2 * i + 1]);
}

CHORDLINE_VECTORISED void silenceWildSamples(std::span<float> samples) {
    for (float& sample : samples)
        sample = isWild(sample) ? 0 : sample;
}

/// The mean of the channels, unless a stereo pair is in opposite phase and would cancel.
class Downmix {
public:
    std::span<const float> operator()(std::span<const float> block, std::size_t channels) {
        m_mono.resize(block.size() / channels);
        if (channels == 2) {
            mixStereo(block);
        } else {
            std::ranges::fill(m_mono, 0.0F);
            for (std::size_t channel = 0; channel < channels; ++channel)
                for (std::size_t frame = 0; frame < m_mono.size(); ++frame)
                    m_mono[frame] += block[frame * channels + channel] / float(channels);
        }
        silenceWildSamples(m_mono);
        return m_mono;
    }

private:
    void mixStereo(std::span<const float> block) {
        mixPair(block.data(), 1, m_mono);
        const float energy = dot(block, block) / 2;
        if (std::isfinite(energy)) {
            m_channelEnergy += energy;
            m_meanEnergy += dot(m_mono, m_mono);
        }
        // Unrelated channels keep half of the energy in their mean.
        if (m_meanEnergy < 0.3 * m_channelEnergy)
            mixPair(block.data(), -1, m_mono);
    }

    std::vector<float> m_mono;
    double m_channelEnergy = 0;
    double m_meanEnergy = 0;
};

/// The chroma has a fixed silence gate, which would swallow a very quiet recording.
void raiseIfQuiet(std::vector<float>& samples) {
    constexpr float audible = 0.1F;
    constexpr float dither = 1e-4F;
    if (std::ranges::any_of(samples, [](float sample) { return std::abs(sample) >= audible; }))
        return;
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    if (peak > dither)
        scale(samples, audible / peak);
}

} // namespace

Signal loadSignal(const QString& path, const Progress& progress, const BlockListener& listener) {
    const auto decoder = Decoder::open(path);
    const Decoder::Format format = decoder->format();
    if (format.rate < 1000 || format.rate > 768000)
        throw Error(path, Text::tr("its sample rate, %1 Hz, is not that of a recording").arg(format.rate));
    const auto refuseIfTooLong = [&](double seconds) {
        if (seconds > longestRecordingSeconds)
            throw Error(path, Text::tr("it is longer than %1 hours, the limit").arg(longestRecordingSeconds / 3600));
    };
    refuseIfTooLong(format.claimedSeconds);

    Signal signal;
    signal.samples.reserve(std::size_t((format.claimedSeconds + 10) * Signal::rate));
    Resampler resampler(format.rate, Signal::rate);
    Downmix downmix;
    std::size_t frames = 0;
    bool ended = false;
    const auto decodeBatch = [&](std::vector<float>& batch) {
        constexpr std::size_t batchFrames = 1 << 17;
        batch.clear();
        while (!ended && batch.size() < batchFrames) {
            const auto block = decoder->read();
            ended = block.empty();
            if (listener && !ended)
                listener(block, format);
            const auto mono = downmix(block, format.channels);
            batch.insert(batch.end(), mono.begin(), mono.end());
        }
    };
    // One batch is resampled while the next is decoded.
    std::vector<float> batch;
    std::vector<float> next;
    for (decodeBatch(batch); !batch.empty(); batch.swap(next)) {
        frames += batch.size();
        signal.duration = double(frames) / format.rate;
        refuseIfTooLong(signal.duration);
        inParallel([&] { decodeBatch(next); }, [&] { resampler.process(batch, signal.samples); });
        progress.report(signal.duration / std::max(format.claimedSeconds, signal.duration + 1));
    }
    if (frames == 0)
        throw Error(path, Text::tr("it contains no sound that can be decoded"));
    resampler.finish(signal.samples);
    raiseIfQuiet(signal.samples);
    return signal;
}

} // namespace chordline
