#include "core/training/chord_examples.h"

#include "core/features/nnls_chroma.h"
#include "core/recognition/chord_network.h"
#include "core/training/draws.h"

namespace chordline {
namespace {

constexpr int shortestExcerpt = 400;
constexpr int longestExcerpt = 1200;

struct FrameTarget {
    /// Negative for time that is unlabelled or X.
    int chord = -1;
    int bass = 0;
    bool operator==(const FrameTarget&) const = default;
};

struct PreparedSong {
    const TrainingSong* song;
    float level;
    std::vector<FrameTarget> segmentTargets;
};

PreparedSong prepare(const TrainingSong& song) {
    PreparedSong prepared{&song, chromaLevel(song.chroma), {}};
    for (const Segment& segment : song.labels)
        prepared.segmentTargets.push_back(
            {segment.chord.kind == Chord::Kind::Unknown ? -1 : networkClass(segment.chord),
             segment.chord.bassInterval()});
    return prepared;
}

FrameTimes excerptFrames(const Chroma& chroma, int wanted, std::mt19937& random) {
    const std::vector<double>& edges = chroma.times.edges;
    if (chroma.kind == FeatureKind::BeatChroma) {
        const auto [first, count] = drawExcerpt(chroma.frames(), wanted / 3, random);
        return {{edges.begin() + first, edges.begin() + first + count + 1}};
    }
    const double step = 2 * nnlsFrameSeconds * std::exp(uniform(-0.25F, 0.25F, random));
    const auto [first, count] = drawExcerpt(std::max(1, int(edges.back() / step) - 1), wanted, random);
    const double phase = uniform(0, 1, random);
    FrameTimes frames;
    for (int frame = first; frame <= first + count; ++frame)
        frames.edges.push_back((frame + phase) * step);
    return frames;
}

/// Another balance of bands and notes, as another mix would have.
void rebalance(Matrix& chroma, std::mt19937& random) {
    std::normal_distribution<float> normal;
    const std::array bands{0.12F * normal(random), 0.25F * normal(random)};
    const float contrast = 1 + 0.1F * std::clamp(normal(random), -2.0F, 2.0F);
    std::array<float, Chroma::width> gains{};
    for (int column = 0; column < Chroma::width; ++column)
        gains[column] = std::exp(bands[column / 12] + 0.12F * normal(random));
    for (int frame = 0; frame < chroma.rows(); ++frame)
        for (int column = 0; column < Chroma::width; ++column)
            chroma[frame][column] = gains[column] * std::pow(chroma[frame][column], contrast);
}

/// Lets another song bleed in, quietly throughout and loudly for moments, so that context has to be used.
void disturb(Matrix& chroma, const PreparedSong& other, std::mt19937& random) {
    const Matrix& noise = other.song->chroma.values;
    const float bleed = uniform(0, 1, random) < 0.5F ? uniform(0, 0.3F, random) : 0;
    const float burstChance = uniform(0, 1, random) < 0.5F ? 0.015F : 0;
    const int shift = drawIndex(12, random);
    const int start = drawIndex(noise.rows(), random);
    int burst = 0;
    for (int frame = 0; frame < chroma.rows(); ++frame) {
        burst = uniform(0, 1, random) < burstChance ? 2 + drawIndex(5, random) : std::max(0, burst - 1);
        if (dot(chroma.row(frame), chroma.row(frame)) == 0)
            continue;
        const float share = burst > 0 ? 0.55F : bleed;
        const float* source = noise[(start + 2 * frame) % noise.rows()];
        for (int column = 0; column < Chroma::width; ++column) {
            const float value = source[column / 12 * 12 + (column + shift) % 12] / other.level;
            chroma[frame][column] = (1 - 0.8F * share) * chroma[frame][column] + share * value;
        }
    }
}

/// Turns log probabilities into the gradient of their cross-entropy, and returns that.
double categoricalLoss(std::span<float> logProbabilities, int target, float weight) {
    const double loss = -weight * logProbabilities[target];
    exponentiate(logProbabilities);
    logProbabilities[target] -= 1;
    scale(logProbabilities, weight);
    return loss;
}

double frameLoss(ConstView output, View gradient, FrameTarget target, std::optional<bool> changes,
                 std::optional<int> tonic) {
    constexpr float weight = 1.0F / 600;
    ChordReading reading(output);
    double loss = categoricalLoss(reading.chords, target.chord, weight);
    loss += categoricalLoss(reading.tonics, tonic.value_or(0), tonic ? 0.1F * weight : 0);
    float changeGradient = 0;
    if (changes)
        loss += binaryLoss(reading.change, *changes ? 1 : 0, 2 * weight, changeGradient);
    for (int root = 0; root < 12; ++root) {
        std::copy_n(&reading.chords[std::size_t(root) * ChordOutput::qualityCount], ChordOutput::qualityCount,
                    gradient[root]);
        gradient[root][ChordOutput::noChord] = reading.chords.back() / 12;
        gradient[root][ChordOutput::change] = changeGradient / 12;
        gradient[root][ChordOutput::tonic] = reading.tonics[root];
    }
    if (target.chord != ChordOutput::noChordClass) {
        const int root = target.chord / ChordOutput::qualityCount;
        const std::span bass(gradient[root] + ChordOutput::bass, 12);
        std::copy_n(output[root] + ChordOutput::bass, 12, bass.begin());
        logSoftmax(bass);
        loss += categoricalLoss(bass, target.bass, 0.5F * weight);
    }
    return loss;
}

Example drawExample(const PreparedSong& prepared, const PreparedSong& other, std::mt19937& random) {
    const TrainingSong& song = *prepared.song;
    const FrameTimes frames =
        excerptFrames(song.chroma, shortestExcerpt + drawIndex(longestExcerpt - shortestExcerpt, random), random);
    Matrix chroma = song.chroma.averagedOver(frames);
    scale(chroma.values(), 1 / prepared.level);
    disturb(chroma, other, random);
    rebalance(chroma, random);

    std::vector<FrameTarget> targets(frames.count());
    for (int frame = 0; frame < frames.count(); ++frame)
        if (const auto segment = indexAt(song.labels, frames.range(frame).middle()))
            targets[frame] = prepared.segmentTargets[*segment];
    const auto loss = [targets, tonic = song.tonic](const Matrix& output, Matrix& gradient) {
        double sum = 0;
        for (int frame = 0; frame < int(targets.size()); ++frame) {
            const bool follows = frame > 0 && targets[frame - 1].chord >= 0;
            const auto changes = follows ? std::optional(targets[frame] != targets[frame - 1]) : std::nullopt;
            if (targets[frame].chord >= 0)
                sum += frameLoss(output.slice(12 * frame, 12), gradient.slice(12 * frame, 12), targets[frame], changes,
                                 tonic);
        }
        return sum;
    };
    return {networkInput(chroma, 1), loss};
}

} // namespace

ExampleSource chordExamples(const std::vector<SongSet>& corpora) {
    std::vector<std::vector<PreparedSong>> prepared(corpora.size());
    for (std::size_t corpus = 0; corpus < corpora.size(); ++corpus)
        for (const TrainingSong& song : corpora[corpus])
            prepared[corpus].push_back(prepare(song));
    return [prepared](int slot, std::mt19937& random) {
        const PreparedSong& song = drawFrom(prepared[slot % prepared.size()], random);
        return drawExample(song, drawFrom(prepared.front(), random), random);
    };
}

} // namespace chordline
