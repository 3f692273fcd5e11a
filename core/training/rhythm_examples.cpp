#include "core/training/rhythm_examples.h"

#include "core/rhythm/rhythm_network.h"
#include "core/support/statistics.h"
#include "core/training/draws.h"

namespace chordline {
namespace {

constexpr int rhythmExcerpt = 900;

/// Rendered sound is cleaner and more regular than a recording, so every cue is made less dependable.
void roughen(Matrix& onsets, const Matrix& other, std::mt19937& random) {
    std::normal_distribution<float> normal;
    const float overall = 0.2F * normal(random);
    const float tilt = 0.3F * normal(random);
    const float bleed = uniform(0, 1, random) < 0.5F ? uniform(0, 0.5F, random) : 0;
    const float flutter = uniform(0, 0.3F, random);
    std::array<float, Onsets::width> gains{};
    for (int column = 0; column < Onsets::width; ++column) {
        const float slope = column < 2 * Onsets::bands ? tilt * float(column % Onsets::bands - 8) / 8 : 0;
        gains[column] = std::exp((column < Onsets::bands ? 1 : 0.6F) * (overall + slope + 0.2F * normal(random)));
    }
    const int start = drawIndex(other.rows(), random);
    float accent = 1;
    for (int frame = 0; frame < onsets.rows(); ++frame) {
        if (frame % 4 == 0)
            accent = std::exp(flutter * normal(random));
        const float* noise = other[(start + frame) % other.rows()];
        for (int column = 0; column < Onsets::width; ++column) {
            float& value = onsets[frame][column];
            value *= gains[column] * (column < Onsets::bands ? accent : 1);
            value = std::sqrt(value * value + bleed * bleed * noise[column] * noise[column]);
        }
    }
}

double periodLoss(const float* output, double seconds, float weight, float* gradient) {
    const std::span scores(gradient, RhythmOutput::periodCount);
    std::copy_n(output, scores.size(), scores.begin());
    logSoftmax(scores);
    const double place = RhythmOutput::periodIndex(seconds);
    const auto lower = std::size_t(place);
    const auto share = float(place - double(lower));
    const double loss = -weight * std::lerp(scores[lower], scores[lower + 1], share);
    exponentiate(scores);
    scores[lower] -= 1 - share;
    scores[lower + 1] -= share;
    scale(scores, weight);
    return loss;
}

double rhythmLoss(const BeatGrid& grid, int firstFrame, const Matrix& output, Matrix& gradient) {
    constexpr float weight = 5.0F / rhythmExcerpt;
    constexpr double spread = 0.8;
    const bool triple = grid.beatsPerBar() == 3;
    double loss = 0;
    for (int frame = 0; frame < output.rows(); ++frame) {
        const auto add = [&](int column, float target, float share) {
            loss += binaryLoss(output[frame][column], target, share * weight, gradient[frame][column]);
        };
        const double time = (firstFrame + frame) * Onsets::frameSeconds;
        const int beat = grid.isEmpty() ? 0 : indexOfNearest(grid.times, time);
        const double away = grid.isEmpty() ? 100 : (time - grid.times[beat]) / Onsets::frameSeconds / spread;
        const auto closeness = float(std::exp(-0.5 * std::min(100.0, away * away)));
        add(RhythmOutput::beat, closeness, 1);
        if (grid.size() < 2 || time < grid.times.first() - 0.1 || time > grid.times.last() + 0.1)
            continue;
        if (grid.positions[beat] > 0) {
            add(RhythmOutput::downbeat, grid.positions[beat] == 1 ? 1 : 0, 0.02F + closeness);
            add(RhythmOutput::triple, triple ? 1 : 0, 0.02F);
        }
        add(RhythmOutput::compound, grid.compound ? 1 : 0, 0.02F);
        const double period = (grid.timeAt(beat + 1) - grid.timeAt(beat - 1)) / 2;
        loss += periodLoss(output[frame] + RhythmOutput::period, period, 0.03F * weight,
                           gradient[frame] + RhythmOutput::period);
    }
    return loss;
}

} // namespace

ExampleSource rhythmExamples(const std::vector<SongSet>& corpora) {
    return [&corpora](int slot, std::mt19937& random) {
        const SongSet& songs = corpora[slot % corpora.size()];
        const TrainingSong& song = drawFrom(songs, random);
        const auto [first, count] = drawExcerpt(song.onsets.rows(), rhythmExcerpt, random);
        Matrix input(count, Onsets::width);
        copy(song.onsets.slice(first, count), input);
        roughen(input, drawFrom(songs, random).onsets, random);
        return Example{input, [&song, first = first](const Matrix& output, Matrix& gradient) {
                           return rhythmLoss(song.beats, first, output, gradient);
                       }};
    };
}

} // namespace chordline
