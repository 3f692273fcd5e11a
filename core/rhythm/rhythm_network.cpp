#include "core/rhythm/rhythm_network.h"

#include "core/network/stored_network.h"

#include <cmath>

namespace chordline {

double RhythmOutput::periodIndex(double seconds) {
    constexpr double shortest = 0.25;
    constexpr double stepsAnOctave = 11;
    return std::clamp(stepsAnOctave * std::log2(seconds / shortest), 0.0, periodCount - 1.001);
}

Network rhythmNetwork(const Model& model) {
    return networkOf(model, 1, Onsets::width, RhythmOutput::width);
}

Matrix hearRhythm(const Model& model, const Onsets& onsets, const Progress& progress) {
    const Network network = rhythmNetwork(model);
    const double frames = onsets.values.rows();
    Matrix outputs(onsets.values.rows(), RhythmOutput::width);
    Network::Workspace work;
    for (const Piece piece : splitIntoPieces(onsets.values.rows(), 25000, 700)) {
        network.predict(model.weights, onsets.values.slice(piece.first, piece.last - piece.first), work,
                        progress.part(piece.keepFirst / frames, piece.keepLast / frames));
        const int kept = piece.keepLast - piece.keepFirst;
        copy(work.output.slice(piece.keepFirst - piece.first, kept), outputs.slice(piece.keepFirst, kept));
    }
    return outputs;
}

} // namespace chordline
