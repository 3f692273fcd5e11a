#include "core/audio/resampler.h"

#include "core/support/error.h"

#include <mutex>
#include <soxr.h>

namespace chordline {
namespace {

soxr_t createResampler(double fromRate, double toRate) {
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_MQ, 0);
    quality.passband_end = 0.8;
    // The library sets up shared tables on first use, without a lock.
    static std::mutex creation;
    const std::scoped_lock lock(creation);
    soxr_t state = soxr_create(fromRate, toRate, 1, nullptr, nullptr, &quality, nullptr);
    if (!state)
        throw Error(Text::tr("sound at %1 Hz cannot be resampled").arg(fromRate));
    return state;
}

constexpr std::size_t samplesAtOnce = 16384;

} // namespace

Resampler::Resampler(double fromRate, double toRate)
    : m_state(createResampler(fromRate, toRate), soxr_delete), m_ratio(toRate / fromRate) {}

void Resampler::process(std::span<const float> input, std::vector<float>& output) {
    for (std::size_t first = 0; first < input.size(); first += samplesAtOnce)
        feed(input.subspan(first, std::min(samplesAtOnce, input.size() - first)), output);
}

void Resampler::feed(std::span<const float> input, std::vector<float>& output) {
    const std::size_t used = output.size();
    const auto room = std::size_t(double(input.size()) * m_ratio + soxr_delay(m_state.get())) + 16;
    output.resize(used + room);
    std::size_t written = 0;
    soxr_process(m_state.get(), input.empty() ? nullptr : input.data(), input.size(), nullptr, output.data() + used,
                 room, &written);
    output.resize(used + written);
}

std::vector<float> resampled(std::span<const float> samples, double fromRate, double toRate) {
    Resampler resampler(fromRate, toRate);
    std::vector<float> output;
    output.reserve(std::size_t(double(samples.size()) * toRate / fromRate) + samplesAtOnce);
    resampler.process(samples, output);
    resampler.finish(output);
    return output;
}

} // namespace chordline
