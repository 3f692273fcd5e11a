#pragma once

#include "core/features/chroma.h"
#include "core/network/network.h"
#include "core/support/model.h"

// How chroma goes into the chord network, and how its output is read. Training and recognition share this.
namespace chordline {

/// The columns of the output, for each root.
struct ChordOutput {
    static constexpr int qualityCount = 21;
    /// Twelve intervals of the bass above the root, given that root.
    static constexpr int bass = qualityCount;
    /// This and `change` are averaged over the roots.
    static constexpr int noChord = bass + 12;
    static constexpr int change = noChord + 1;
    static constexpr int tonic = change + 1;
    static constexpr int width = tonic + 1;

    /// A class is root · qualityCount + quality; the last is no chord.
    static constexpr int noChordClass = 12 * qualityCount;
    static constexpr int classCount = noChordClass + 1;
};

/// The chord of each class.
const std::vector<Chord>& networkChords();
/// The class that sounds most like a chord.
int networkClass(const Chord& chord);

Network chordNetwork(const Model& model);

/// The frames that the network sees: NNLS frames in pairs, beats as they are.
FrameTimes networkFrames(const Chroma& chroma);
/// What a recording's chroma is divided by.
float chromaLevel(const Chroma& chroma);
/// Twelve rows a frame, each rotated so that its root comes first.
Matrix networkInput(ConstView chroma, float level);

/// One frame of the output as log probabilities.
struct ChordReading {
    std::array<float, ChordOutput::classCount> chords{};
    std::array<float, 12> tonics{};
    /// Log odds that a new chord starts with this frame.
    float change = 0;

    explicit ChordReading(ConstView twelveRows);
};

} // namespace chordline
