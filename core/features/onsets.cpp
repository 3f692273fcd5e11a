#include "core/features/onsets.h"

#include "core/features/filter_bank.h"
#include "core/features/stft.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"
#include "core/support/statistics.h"

namespace chordline {
namespace {

constexpr int onsetWindowSize = 1024;
constexpr int finePerBand = 5;
constexpr int fineBands = Onsets::bands * finePerBand;

/// Single bins at the bottom, then about a semitone each: narrow enough for a new note to show without an attack.
FilterBank makeFineBank() {
    std::vector<double> centres{2};
    while (centres.size() < fineBands + 2)
        centres.push_back(std::max(centres.back() + 1, centres.back() * 1.049));
    FilterBank bank;
    for (int band = 0; band < fineBands; ++band)
        bank.addTriangle(centres[band], centres[band + 1], centres[band + 2], 1, 1);
    return bank;
}

std::vector<float> framePowers(std::span<const float> samples, int frames) {
    std::vector<float> powers(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const auto first = std::size_t(std::max(0, frame - 1)) * Onsets::hop;
        const auto block = samples.subspan(first, std::min<std::size_t>(2UL * Onsets::hop, samples.size() - first));
        powers[frame] = dot(block, block) / float(block.size()) + 1e-12F;
    }
    return powers;
}

CHORDLINE_VECTORISED void compress(std::span<float> magnitudes, float gain) {
    for (float& magnitude : magnitudes)
        magnitude = quickLog(1 + gain * magnitude);
}

/// `fine` has one frame more than `pooled`, at the front.
CHORDLINE_VECTORISED void poolRisesAndLevels(ConstView fine, View pooled) {
    for (int band = 0; band < fine.rows; ++band) {
        const float* level = fine[band];
        float* rises = pooled[band / finePerBand];
        float* levels = pooled[Onsets::bands + band / finePerBand];
        for (int frame = 0; frame < pooled.columns; ++frame) {
            rises[frame] += std::max(0.0F, level[frame + 1] - level[frame]) * (2.0F / finePerBand);
            levels[frame] += level[frame + 1] * (0.25F / finePerBand);
        }
    }
}

/// One minus the cosine between the chroma before and after each frame.
Matrix harmonicChange(const Chroma& chroma) {
    const int frames = chroma.frames();
    Matrix change(frames, Onsets::harmonyColumns);
    Matrix sides(2, Chroma::width);
    for (int frame = 0; frame < frames; ++frame) {
        sides.fill(0);
        int column = 0;
        int reached = 0;
        for (const int reach : {2, 5, 11, 22}) {
            for (const int side : {0, 1}) {
                const int first = std::clamp(side == 0 ? frame - reach : frame + reached, 0, frames);
                const int last = std::clamp(side == 0 ? frame - reached : frame + reach, 0, frames);
                addColumnSums(chroma.values.slice(first, last - first), sides[side]);
            }
            reached = reach;
            for (const int band : {Chroma::treble, Chroma::bass}) {
                const auto before = sides.row(0).subspan(band, 12);
                const auto after = sides.row(1).subspan(band, 12);
                const float lengths = std::sqrt(dot(before, before) * dot(after, after));
                change[frame][column++] = lengths > 0 ? 2 * (1 - dot(before, after) / lengths) : 0;
            }
        }
    }
    return change;
}

} // namespace

Onsets findOnsets(const Signal& signal, const Chroma& chroma, const Progress& progress) {
    static const FilterBank bank = makeFineBank();
    static const std::vector<float> window = hannWindow(onsetWindowSize);

    const int frames = int((signal.samples.size() + Onsets::hop - 1) / Onsets::hop);
    Onsets onsets{Matrix(frames, Onsets::width), framePowers(signal.samples, frames)};
    const float loud = std::max(quantile(onsets.decibels, 0.9), 1e-8F);
    for (float& level : onsets.decibels)
        level = 10 * std::log10(level / loud);

    const auto analyseTile = [&](int first, int last) {
        Matrix fine(fineBands, last - first + 1);
        bank.analyse(signal.samples, window, std::ptrdiff_t(first - 1) * Onsets::hop - onsetWindowSize / 2, Onsets::hop,
                     fine);
        compress(fine.values(), 0.3F / std::sqrt(loud));
        Matrix pooled(2 * Onsets::bands, last - first);
        poolRisesAndLevels(fine, pooled);
        transpose(pooled, onsets.values.slice(first, last - first));
    };
    parallelRanges(frames, 255, analyseTile, progress);

    const Matrix change = harmonicChange(chroma);
    for (int frame = 0; frame < frames; ++frame)
        for (const int source : {frame / 2, (frame + 1) / 2})
            addScaled(change.row(std::min(source, change.rows() - 1)), 0.5F,
                      onsets.values.row(frame).last(Onsets::harmonyColumns));
    return onsets;
}

} // namespace chordline
