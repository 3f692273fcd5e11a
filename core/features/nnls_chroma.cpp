#include "core/features/nnls_chroma.h"

#include "core/features/filter_bank.h"
#include "core/features/stft.h"
#include "core/support/kernels.h"
#include "core/support/parallel.h"
#include "core/support/simd.h"

#include <algorithm>
#include <array>
#include <numbers>
#include <numeric>

// Frames are processed in tiles with a row for each bin and a column for each frame, so every step is a vector
// operation across frames.
namespace chordline {
namespace {

constexpr int transformSize = 4096;
constexpr int pitchBins = 256;
constexpr int noteCount = 84;
constexpr int tileFrames = 64;
constexpr double pi = std::numbers::pi;

double raisedCosine(double x, double halfWidth) {
    return std::abs(x) >= halfWidth ? 0 : (1 + std::cos(pi * x / halfWidth)) / 2;
}

/// Three bins to a semitone from MIDI pitch 20.
FilterBank makePitchBank() {
    constexpr double binWidth = double(Signal::rate) / transformSize;
    FilterBank bank;
    for (int n = 0; n < pitchBins; ++n) {
        const double centre = 440 * std::exp2((n - 147) / 36.0) / binWidth;
        // The weight integrates a smooth product, so wide filters need few points.
        const int steps = int(std::clamp(1000 / centre, 4.0, 80.0));
        const int first = int(centre * std::exp2(-1 / 36.0));
        const int last = int(centre * std::exp2(1 / 36.0)) + 1;
        std::vector<double> weights(last - first + 1);
        for (int point = first * steps; point < last * steps; ++point) {
            const double bin = double(point) / steps;
            const double density =
                raisedCosine(36 * std::log2(bin / centre), 1) * 36 / (bin * binWidth * std::numbers::ln2);
            const double share = raisedCosine(double(point % steps) / steps, 1);
            weights[point / steps - first] += density * share * 80 / steps;
            weights[point / steps - first + 1] += density * (1 - share) * 80 / steps;
        }
        bank.add(first, last + 1, [&](int bin) { return weights[bin - first]; });
    }
    return bank;
}

FilterBank makeSmoother() {
    constexpr int reach = 9;
    std::array<double, 2 * reach + 1> hamming{};
    for (int j = 0; j <= 2 * reach; ++j)
        hamming[j] = 0.54 - 0.46 * std::cos(pi * j / reach);
    const double sum = std::accumulate(hamming.begin(), hamming.end(), 0.0);
    FilterBank bank;
    for (int n = 0; n < pitchBins; ++n) {
        const int first = std::clamp(n, reach, pitchBins - 1 - reach) - reach;
        bank.add(first, first + 2 * reach + 1, [&](int bin) { return hamming[bin - first] / sum; });
    }
    return bank;
}

struct NoteModel {
    FilterBank smoother = makeSmoother();
    /// Each note's spectrum, divided by its own energy.
    Matrix dictionary{noteCount, pitchBins};
    /// Minus each other note's overlap with this one, on the same scale.
    Matrix coupling{noteCount, noteCount};
    Matrix folding{Chroma::width, noteCount};

    NoteModel() {
        for (int partial = 1; partial <= 20; ++partial) {
            const double offset = 36 * std::log2(partial);
            for (int above = int(offset) - 1; above <= int(offset) + 2; ++above) {
                const auto level = float(std::pow(0.7, partial - 1) * raisedCosine(above - offset, 1.5));
                for (int note = 0; note < noteCount && 3 * note + 3 + above < pitchBins; ++note)
                    dictionary[note][3 * note + 3 + above] += level;
            }
        }
        multiply(dictionary, transposed(dictionary), coupling);
        for (int note = 0; note < noteCount; ++note) {
            const float energy = std::exchange(coupling[note][note], 0.0F);
            scale(dictionary.row(note), 1 / energy);
            scale(coupling.row(note), -1 / energy);
            const int pitchClass = pitchClassOf(note + 9);
            folding[Chroma::treble + pitchClass][note] = float(std::pow(std::sin(pi * (note + 0.5) / 84), 2));
            if (note <= 36)
                folding[Chroma::bass + pitchClass][note] = float(std::pow(std::sin(pi * (note + 0.5) * 3 / 112), 2));
        }
    }
};

/// Silences very quiet frames, and the rumble that holds the lowest 1% of a frame's energy.
void gateAndRollOn(std::span<float> spectrum) {
    // The method's threshold of 2 is for a transform four times as long.
    constexpr float gate = 0.5F;
    if (std::ranges::none_of(spectrum, [](float value) { return value >= gate; })) {
        std::ranges::fill(spectrum, 0.0F);
        return;
    }
    const float rumble = 0.01F * dot(spectrum, spectrum);
    std::size_t bin = 2;
    for (float sum = 0; bin < spectrum.size() && (sum += spectrum[bin] * spectrum[bin]) < rumble;)
        ++bin;
    std::fill_n(spectrum.begin(), bin - 2, 0.0F);
}

double estimateTuning(const std::vector<Matrix>& tiles) {
    std::array<double, 3> sums{};
    for (const Matrix& tile : tiles)
        for (int n = 0; n < 162; ++n)
            sums[n % 3] += std::reduce(tile.row(n).begin(), tile.row(n).end());
    return 100 * std::arg(sums[0] + std::polar(sums[1], 2 * pi / 3) + std::polar(sums[2], 4 * pi / 3)) / (2 * pi);
}

Matrix retuned(const Matrix& tile, double cents) {
    const double shift = 3 * cents / 100;
    const int whole = int(std::floor(shift));
    Matrix result(pitchBins, tile.columns());
    for (int n = std::max(2, -whole); n <= std::min(252, pitchBins - 2 - whole); ++n) {
        addScaled(tile.row(n + whole), float(1 + whole - shift), result.row(n));
        addScaled(tile.row(n + whole + 1), float(shift - whole), result.row(n));
    }
    return result;
}

CHORDLINE_VECTORISED void subtractAndSquare(std::span<float> values, std::span<float> meansThenSquares) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] -= meansThenSquares[i];
        meansThenSquares[i] = values[i] * values[i];
    }
}

CHORDLINE_VECTORISED void rectifyAndDivide(std::span<float> values, std::span<const float> variances) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = std::max(values[i], 0.0F) / std::sqrt(variances[i] + 1e-30F);
}

void whiten(const FilterBank& smoother, Matrix& tile) {
    Matrix local;
    Matrix variances;
    local.reshape(tile.rows(), tile.columns());
    variances.reshape(tile.rows(), tile.columns());
    smoother.apply(tile, local);
    subtractAndSquare(tile.values(), local.values());
    smoother.apply(local, variances);
    rectifyAndDivide(tile.values(), variances.values());
}

CHORDLINE_VECTORISED void updateNote(const float* fit, const float* others, std::span<float> activation) {
    for (std::size_t frame = 0; frame < activation.size(); ++frame)
        activation[frame] = std::max(0.0F, fit[frame] + others[frame]);
}

/// Non-negative least squares by coordinate descent.
Matrix transcribe(const NoteModel& model, const Matrix& spectra) {
    constexpr int sweeps = 12;
    constexpr float excluded = -1e6F;
    const int frames = spectra.columns();
    Matrix fit(noteCount, frames);
    multiply(model.dictionary, spectra, fit);
    for (int note = 0; note < noteCount; ++note) {
        const ConstView fundamental = spectra.slice(3 * note + 2, 3);
        for (int frame = 0; frame < frames; ++frame)
            fit[note][frame] =
                fundamental[0][frame] + fundamental[1][frame] + fundamental[2][frame] > 0 ? fit[note][frame] : excluded;
    }
    Matrix notes(noteCount, frames);
    Matrix others(1, frames);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (int note = 0; note < noteCount; ++note) {
            multiply(model.coupling.slice(note, 1), notes, others);
            updateNote(fit[note], others[0], notes.row(note));
        }
    }
    return notes;
}

} // namespace

FrameTimes nnlsFrameTimes(int frames) {
    FrameTimes times;
    for (int frame = 0; frame <= frames; ++frame)
        times.edges.push_back(std::max(0.0, frame - 0.5) * nnlsFrameSeconds);
    return times;
}

Chroma nnlsChroma(const Signal& signal, std::optional<double> tuningCents, const Progress& progress) {
    static const FilterBank pitchBank = makePitchBank();
    static const NoteModel model;
    static const std::vector<float> window = hannWindow(transformSize);

    const int frames = int((signal.samples.size() + nnlsHop - 1) / nnlsHop);
    std::vector<Matrix> tiles((frames + tileFrames - 1) / tileFrames);
    const auto analyseTile = [&](int first, int last) {
        Matrix& tile = tiles[first / tileFrames];
        tile.reshape(pitchBins, last - first);
        pitchBank.analyse(signal.samples, window, std::ptrdiff_t(first) * nnlsHop - transformSize / 2, nnlsHop, tile,
                          gateAndRollOn);
    };
    parallelRanges(frames, tileFrames, analyseTile, progress.part(0, 0.7));

    const double cents = tuningCents ? *tuningCents : estimateTuning(tiles);
    Chroma chroma{FeatureKind::Nnls, nnlsFrameTimes(frames), Matrix(frames, Chroma::width), true, cents};
    const auto foldTile = [&](int first, int last) {
        Matrix spectra = retuned(tiles[first / tileFrames], cents);
        whiten(model.smoother, spectra);
        Matrix folded(Chroma::width, last - first);
        multiply(model.folding, transcribe(model, spectra), folded);
        transpose(folded, chroma.values.slice(first, last - first));
    };
    parallelRanges(frames, tileFrames, foldTile, progress.part(0.7, 1));
    return chroma;
}

} // namespace chordline
