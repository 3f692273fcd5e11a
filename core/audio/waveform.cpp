#include "core/audio/waveform.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <cmath>

namespace chordline {
namespace {

Waveform::Level combined(std::span<const Waveform::Level> levels) {
    Waveform::Level result;
    for (const auto& [peak, meanSquare] : levels)
        result = {std::max(result.peak, peak), result.meanSquare + meanSquare / float(levels.size())};
    return result;
}

} // namespace

Waveform::Waveform(const Signal& signal) {
    std::vector<Level>& finest = m_scales.emplace_back(signal.samples.size() / finestBlock + 1);
    parallelRanges(int(finest.size()), 8192, [&](int first, int last) {
        for (int block = first; block < last; ++block) {
            const auto rest = std::span(signal.samples).subspan(block * finestBlock);
            Level level;
            for (const float sample : rest.first(std::min(finestBlock, rest.size())))
                level = {std::max(level.peak, std::abs(sample)), level.meanSquare + sample * sample / finestBlock};
            finest[block] = level;
        }
    });
    while (m_scales.back().size() > 1) {
        const std::span fine(m_scales.back());
        std::vector<Level> coarse;
        for (std::size_t first = 0; first < fine.size(); first += ratio)
            coarse.push_back(combined(fine.subspan(first, std::min(ratio, fine.size() - first))));
        m_scales.push_back(std::move(coarse));
    }
}

Waveform::Level Waveform::between(double start, double end) const {
    if (isEmpty() || end <= 0)
        return {};
    double blocksPerSecond = double(Signal::rate) / finestBlock;
    std::size_t scale = 0;
    for (; scale + 1 < m_scales.size() && (end - start) * blocksPerSecond > 2 * ratio; ++scale)
        blocksPerSecond /= ratio;
    const std::span levels(m_scales[scale]);
    const auto first = std::size_t(std::max(0.0, start) * blocksPerSecond);
    if (first >= levels.size())
        return {};
    const std::size_t last = std::clamp(std::size_t(end * blocksPerSecond), first + 1, levels.size());
    const Level level = combined(levels.subspan(first, last - first));
    const float highest = std::max(m_scales.back().front().peak, 1e-3F);
    return {level.peak / highest, level.meanSquare / (highest * highest)};
}

} // namespace chordline
