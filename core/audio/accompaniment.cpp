#include "core/audio/accompaniment.h"

#include "core/support/simd.h"
#include "core/support/statistics.h"

#include <cmath>
#include <numbers>

namespace chordline {
namespace {

constexpr std::size_t toneTableSize = 2048;

/// One cycle of a soft organ tone.
const std::array<float, toneTableSize>& toneTable() {
    static const auto table = [] {
        std::array<float, toneTableSize> cycle{};
        for (std::size_t i = 0; i < cycle.size(); ++i)
            for (int partial = 1; partial <= 4; ++partial)
                cycle[i] += float(std::sin(2 * std::numbers::pi * partial * double(i) / toneTableSize) *
                                  std::pow(0.45, partial - 1));
        return cycle;
    }();
    return table;
}

/// Calls sample(index, seconds since the range's start) for the samples within a range.
template <typename Sample>
void forSamplesIn(TimeRange range, std::int64_t first, int rate, std::size_t count, Sample sample) {
    const std::int64_t start = std::llround(range.start * rate) - first;
    const std::int64_t end = std::min<std::int64_t>(std::llround(range.end * rate) - first, std::int64_t(count));
    for (std::int64_t index = std::max<std::int64_t>(0, start); index < end; ++index)
        sample(std::size_t(index), double(index - start) / rate);
}

} // namespace

Accompaniment::Accompaniment(const Segments& chords, BeatGrid grid, double tuningCents) : m_grid(std::move(grid)) {
    toneTable();
    const auto frequency = [&](int lowest, int pitchClass) {
        return 440 * std::exp2((lowest + pitchClassOf(pitchClass - lowest) - 69 + tuningCents / 100) / 12);
    };
    for (const Segment& segment : chords) {
        const Chord& chord = segment.chord;
        if (!chord.isPitched())
            continue;
        Voicing voicing{segment, {frequency(41, chord.root.pitchClass() + chord.bassInterval())}};
        std::size_t voice = 1;
        for (const Degree degree : chord.degrees())
            if (voice < voicing.frequencies.size())
                voicing.frequencies[voice++] =
                    frequency(degree.semitones() > 12 ? 65 : 55, chord.root.pitchClass() + degree.semitones());
        m_voicings << voicing;
    }
}

void Accompaniment::addChords(std::int64_t first, int rate, float level, std::span<float> samples) const {
    const auto& table = toneTable();
    const TimeRange block{double(first) / rate, double(first + std::ssize(samples)) / rate};
    for (const Voicing& voicing : overlapping(m_voicings, block)) {
        forSamplesIn(voicing, first, rate, samples.size(), [&](std::size_t index, double age) {
            float sum = 0;
            for (const double frequency : voicing.frequencies)
                sum += table[std::size_t(age * frequency * toneTableSize) % toneTableSize];
            const auto edges = float(std::min({1.0, age / 0.004, (voicing.length() - age) / 0.02}));
            samples[index] += level * 0.09F * sum * edges * (0.6F + 0.4F * quickExp(float(-4 * age)));
        });
    }
}

void Accompaniment::addClicks(std::int64_t first, int rate, float level, std::span<float> samples) const {
    constexpr double length = 0.04;
    const double end = double(first + std::ssize(samples)) / rate;
    for (int beat = indexAtOrBefore(m_grid.times, double(first) / rate - length) + 1;
         beat < m_grid.size() && m_grid.times[beat] < end; ++beat) {
        const double frequency = m_grid.positions[beat] == 1 ? 1760 : 1320;
        forSamplesIn({m_grid.times[beat], m_grid.times[beat] + length}, first, rate, samples.size(),
                     [&](std::size_t index, double age) {
                         samples[index] += level * float(0.7 * std::sin(2 * std::numbers::pi * frequency * age) *
                                                         std::exp(-150 * age));
                     });
    }
}

} // namespace chordline
