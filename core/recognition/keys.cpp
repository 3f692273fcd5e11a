#include "core/recognition/keys.h"

#include "core/harmony/vocabulary.h"
#include "core/support/kernels.h"
#include "core/support/viterbi.h"

#include <algorithm>
#include <array>

namespace chordline {
namespace {

// Tuned on the dev splits of the Billboard songs and the rendered music.
constexpr float outerSeconds = 8;
constexpr float chordFitWeight = 0.2F;
constexpr float outerRootBonus = 0.5F;
constexpr float keyChangeCost = 70;

// How well a major or minor triad on each degree suits a major key, then a minor one.
using DegreeFit = std::array<float, 24>;
constexpr DegreeFit fitInMajor{2,  -2, -1,   -1, -1,   1,  -2, 1.2F, -1, -1,   0,  -2,
                               -2, -2, 0.6F, -2, 0.4F, -1, -2, -1,   -2, 0.6F, -2, -1};
constexpr DegreeFit fitInMinor{-2, -1, -1, 0.5F, -2, -0.3F, -2, 0.6F, 0.6F, -2, 0.6F, -2,
                               2,  -2, -1, -2,   -2, 0.8F,  -2, 0.5F, -2,   -2, -1,   -2};

float fitOf(const Chord& chord, int tonic, const DegreeFit& fit) {
    if (!chord.isPitched())
        return 0;
    const int triad = triadClass(chord);
    return fit[triad / 12 * 12 + pitchClassOf(triad - tonic)];
}

/// A row for each chord: how well each tonic suits it, times its length in seconds.
Matrix tonicScores(const Evidence& evidence, const Segments& chords) {
    Matrix scores(int(chords.size()), 12);
    for (int index = 0; index < scores.rows(); ++index) {
        const Segment& segment = chords[index];
        if (!segment.chord.isPitched())
            continue;
        const auto [first, last] = evidence.times.framesIn(segment);
        if (evidence.isProbabilistic()) {
            addColumnSums(evidence.tonics.slice(first, last - first), scores[index]);
            scale(scores.row(index), 1 / float(last - first));
        }
        // Songs tend to begin and end at home.
        const bool outer = segment.start < outerSeconds || segment.end > chords.last().end - outerSeconds;
        const float weight = evidence.isProbabilistic() ? chordFitWeight : 1;
        for (int tonic = 0; tonic < 12; ++tonic) {
            scores[index][tonic] +=
                weight * std::max(fitOf(segment.chord, tonic, fitInMajor), fitOf(segment.chord, tonic, fitInMinor));
            if (outer && segment.chord.root.pitchClass() == tonic)
                scores[index][tonic] += outerRootBonus;
        }
        scale(scores.row(index), float(segment.length()));
    }
    return scores;
}

} // namespace

QList<KeySpan> findKeys(const Evidence& evidence, const Segments& chords) {
    if (std::ranges::none_of(chords, [](const Segment& segment) { return segment.chord.isPitched(); }))
        return {};
    const std::vector<float> costs(chords.size(), keyChangeCost);
    const std::vector<int> tonics = viterbi(tonicScores(evidence, chords), {{}, costs});
    QList<KeySpan> keys;
    for (int first = 0, last = 0; first < chords.size(); first = last) {
        double minorLead = 0;
        for (; last < chords.size() && tonics[last] == tonics[first]; ++last) {
            const Chord& chord = chords[last].chord;
            minorLead += chords[last].length() *
                         (fitOf(chord, tonics[first], fitInMinor) - fitOf(chord, tonics[first], fitInMajor));
        }
        keys << KeySpan{{chords[first].start, chords[last - 1].end}, Key::fromPitchClass(tonics[first], minorLead > 0)};
    }
    return keys;
}

void spellInKeys(Segments& chords, const QList<KeySpan>& keys) {
    for (Segment& segment : chords)
        if (const auto key = keyAt(keys, segment.middle()); key && !segment.isProtected())
            segment.chord = key->spelled(segment.chord);
}

} // namespace chordline
