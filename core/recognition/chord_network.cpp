#include "core/recognition/chord_network.h"

#include "core/network/stored_network.h"
#include "core/support/statistics.h"

#include <cmath>

namespace chordline {
namespace {

constexpr int chordInputs = 2 * Chroma::width;

int differenceBetween(const Chord& a, const Chord& b) {
    // The third decides most, then sevenths and altered fifths; a missing root or fifth hardly matters.
    constexpr std::array importance{1, 2, 3, 12, 14, 6, 5, 2, 5, 4, 8, 8};
    const PitchSet inOctave = a.intervals(false) ^ b.intervals(false);
    const PitchSet folded = a.intervals() ^ b.intervals();
    int difference = 0;
    for (int semitones = 0; semitones < 12; ++semitones)
        difference +=
            (contains(inOctave, semitones) ? 2 * importance[semitones] : 0) + (contains(folded, semitones) ? 1 : 0);
    return difference;
}

} // namespace

const std::vector<Chord>& networkChords() {
    static const std::vector<Chord> chords = [] {
        constexpr std::array<QStringView, ChordOutput::qualityCount> qualities{
            u"maj", u"min",  u"7",     u"min7",    u"maj7", u"maj6", u"min6", u"sus4",   u"sus2", u"sus4(b7)", u"dim",
            u"aug", u"dim7", u"hdim7", u"minmaj7", u"9",    u"min9", u"maj9", u"maj(9)", u"5",    u"1"};
        std::vector<Chord> all;
        for (int root = 0; root < 12; ++root)
            for (const QStringView quality : qualities)
                all.push_back(Chord::parse(Note::fromPitchClass(root).name() + u':' + quality.toString()));
        all.emplace_back();
        return all;
    }();
    return chords;
}

int networkClass(const Chord& chord) {
    if (!chord.isPitched())
        return ChordOutput::noChordClass;
    std::array<int, ChordOutput::qualityCount> fits{};
    for (int quality = 0; quality < ChordOutput::qualityCount; ++quality)
        fits[quality] = -differenceBetween(chord, networkChords()[quality]);
    return chord.root.pitchClass() * ChordOutput::qualityCount + indexOfMax(fits);
}

Network chordNetwork(const Model& model) {
    return networkOf(model, 12, chordInputs, ChordOutput::width);
}

FrameTimes networkFrames(const Chroma& chroma) {
    if (chroma.kind == FeatureKind::BeatChroma || chroma.frames() == 0)
        return chroma.times;
    FrameTimes pairs;
    for (int frame = 0; frame < chroma.frames(); frame += 2)
        pairs.edges.push_back(chroma.times.edges[frame]);
    pairs.edges.push_back(chroma.times.edges.back());
    return pairs;
}

float chromaLevel(const Chroma& chroma) {
    std::vector<float> sounding;
    // The stride shares no factor with the width, so every column is sampled.
    for (std::size_t index = 0; index < chroma.values.size(); index += 5)
        if (chroma.values.values()[index] > 0)
            sounding.push_back(chroma.values.values()[index]);
    return std::max(quantile(sounding, 0.94), 1e-6F);
}

Matrix networkInput(ConstView chroma, float level) {
    Matrix input;
    input.reshape(12 * chroma.rows, chordInputs);
    std::array<std::array<float, 24>, 4> rings{};
    for (int frame = 0; frame < chroma.rows; ++frame) {
        for (int column = 0; column < Chroma::width; ++column) {
            const int pitch = column % 12;
            const float value = chroma[frame][column] / level;
            rings[column / 12][pitch] = rings[column / 12][pitch + 12] = value;
            rings[2 + column / 12][pitch] = rings[2 + column / 12][pitch + 12] = std::sqrt(value);
        }
        for (int root = 0; root < 12; ++root)
            for (std::size_t part = 0; part < rings.size(); ++part)
                std::copy_n(&rings[part][root], 12, input[12 * frame + root] + 12 * part);
    }
    return input;
}

ChordReading::ChordReading(ConstView twelveRows) {
    for (int root = 0; root < 12; ++root) {
        const float* row = twelveRows[root];
        std::copy_n(row, ChordOutput::qualityCount, &chords[std::size_t(root) * ChordOutput::qualityCount]);
        chords.back() += row[ChordOutput::noChord] / 12;
        change += row[ChordOutput::change] / 12;
        tonics[root] = row[ChordOutput::tonic];
    }
    logSoftmax(chords);
    logSoftmax(tonics);
}

} // namespace chordline
