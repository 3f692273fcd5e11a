#include "core/audio/pcm_store.h"

#include "core/support/simd.h"

#include <cmath>

namespace chordline {
namespace {

std::int16_t toSixteenBits(float sample) {
    return std::int16_t(std::isnan(sample) ? 0 : std::min(std::max(sample * 32768, -32768.0F), 32767.0F));
}

CHORDLINE_VECTORISED void convertStereo(std::span<const float> block, std::int16_t* result) {
    for (std::size_t i = 0; i < block.size(); ++i)
        result[i] = toSixteenBits(block[i]);
}

/// Channels beyond the first two, such as the centre, go to both sides.
void foldToStereo(std::span<const float> block, std::size_t channels, std::int16_t* result) {
    for (std::size_t first = 0; first < block.size(); first += channels) {
        float others = 0;
        for (std::size_t channel = 2; channel < channels; ++channel)
            others += block[first + channel] / 2;
        for (const std::size_t side : {0UL, std::min(1UL, channels - 1)})
            *result++ = toSixteenBits((block[first + side] + others) * (channels > 2 ? 0.6F : 1));
    }
}

} // namespace

void PcmStore::append(std::span<const float> block, const Decoder::Format& format) {
    if (!m_failure.isEmpty())
        return;
    m_rate = format.rate;
    m_block.resize(block.size() / format.channels * 2);
    if (format.channels == 2)
        convertStereo(block, m_block.data());
    else
        foldToStereo(block, format.channels, m_block.data());
    const auto size = qint64(std::span(m_block).size_bytes());
    if ((!m_file.isOpen() && !m_file.open()) ||
        m_file.write(reinterpret_cast<const char*>(m_block.data()), size) != size)
        m_failure = m_file.errorString();
}

void PcmStore::finish() {
    const uchar* mapped = m_failure.isEmpty() && m_file.flush() ? m_file.map(0, m_file.size()) : nullptr;
    if (mapped)
        m_samples = {reinterpret_cast<const std::int16_t*>(mapped), std::size_t(m_file.size()) / sizeof(std::int16_t)};
    else if (m_failure.isEmpty())
        m_failure = m_file.errorString();
}

} // namespace chordline
