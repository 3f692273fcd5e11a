// How much work learning from corrections saves a simulated annotator who knows the reference labels.
// Usage: bench-annotator CORPUS SPLIT [MODEL]

#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/evaluation/chord_scores.h"
#include "core/formats/corpus.h"
#include "core/formats/label_formats.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/review.h"
#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/timeline/edits.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <print>

namespace chordline {
namespace {

/// A boundary further than this from the reference's, in seconds, has to be moved.
constexpr double tolerableOffset = 0.3;
constexpr int reviewedChords = 10;

using Learn = std::function<Segments(const Segments&)>;

struct Effort {
    int corrections = 0;
    int moves = 0;
};

/// Neighbours that sound the same are one chord to an annotator.
Segments referenceOf(const Track& track) {
    Segments joined;
    for (const Segment& segment : readLabels(track.labels)) {
        if (!joined.isEmpty() && joined.last().chord.soundsLike(segment.chord))
            joined.last().end = segment.end;
        else
            joined << segment;
    }
    return joined;
}

Chord longestIn(const Segments& lane, TimeRange range) {
    const std::vector<Chord> chords = chordsByDuration(excerpt(lane, range));
    return chords.empty() ? Chord() : chords.front();
}

/// From the start, each chord is corrected or confirmed, and its end is put right.
Effort walkThrough(Segments lane, const Segments& reference, const Learn& learn) {
    Effort effort;
    for (const Segment& truth : reference) {
        if (truth.chord.kind != Chord::Kind::Unknown) {
            effort.corrections += longestIn(lane, truth).soundsLike(truth.chord) ? 0 : 1;
            const auto near = overlapping(lane, {truth.end - tolerableOffset, truth.end + tolerableOffset});
            effort.moves += near.size() > 1 || &truth == &reference.last() ? 0 : 1;
        }
        setLabel(lane, truth, truth.chord);
        lane = learn(lane);
    }
    return effort;
}

ChordScores secondHalf(Segments lane, const Segments& reference, const Learn& learn) {
    const TimeRange rest{reference.last().end / 2, reference.last().end};
    overwrite(lane, excerpt(reference, {0, rest.start}));
    return {excerpt(reference, rest), learn(lane)};
}

/// The whole song after a few answers, each for the chord that `choose` points at.
ChordScores afterReview(Segments lane, const Segments& reference, const Learn& learn,
                        const std::function<int(const Segments&)>& choose) {
    for (int answer = 0; answer < reviewedChords && countUnchecked(lane) > 0; ++answer) {
        const Segment asked = lane[choose(lane)];
        setLabel(lane, asked, longestIn(reference, asked));
        lane = learn(lane);
    }
    return {reference, lane};
}

int leastConfident(const Segments& lane) {
    const auto certainty = [](const Segment& segment) {
        return segment.isSettled() ? 2 : segment.confidence.value_or(1);
    };
    const auto found =
        std::ranges::min_element(lane, [&](const Segment& a, const Segment& b) { return certainty(a) < certainty(b); });
    return int(found - lane.begin());
}

/// Each pair is without learning, then with it.
struct Outcome {
    std::array<Effort, 2> effort;
    std::array<ChordScores, 2> half;
    ChordScores untouched;
    ChordScores byConfidence;
    ChordScores byReviewOrder;
};

Outcome simulate(const Track& track, const Model& model) {
    const Analysis analysis = analyse(Source::load(track.source), model);
    const SongLearner learner(analysis.evidence, analysis.chroma, analysis.chords, Vocabulary::Full);
    const Learn learn = [&](const Segments& lane) {
        return learner.relearn(lane, analysis.grid.value_or(BeatGrid()), analysis.keys);
    };
    const Segments reference = referenceOf(track);
    const Segments& lane = analysis.chords;
    return {{walkThrough(lane, reference, std::identity()), walkThrough(lane, reference, learn)},
            {secondHalf(lane, reference, std::identity()), secondHalf(lane, reference, learn)},
            {reference, lane},
            afterReview(lane, reference, learn, leastConfident),
            afterReview(lane, reference, learn, [](const Segments& now) { return reviewOrder(now).front(); })};
}

void report(const std::vector<Outcome>& outcomes) {
    Outcome sum;
    for (const Outcome& outcome : outcomes) {
        for (const int learns : {0, 1}) {
            sum.effort[learns].corrections += outcome.effort[learns].corrections;
            sum.effort[learns].moves += outcome.effort[learns].moves;
            sum.half[learns] += outcome.half[learns];
        }
        sum.untouched += outcome.untouched;
        sum.byConfidence += outcome.byConfidence;
        sum.byReviewOrder += outcome.byReviewOrder;
    }
    const auto songs = double(outcomes.size());
    const auto errors = [](const ChordScores& scores) { return 100 * (1 - scores[Measure::TetradsInv]); };
    const auto row = [](const char* name, double without, double with) {
        std::println("| {} | {:.1f} | {:.1f} | {:.0f}% |", name, without, with, 100 * with / without);
    };
    std::println("| | Without learning | With | Share |\n|---|---|---|---|");
    row("Labels corrected, a song", sum.effort[0].corrections / songs, sum.effort[1].corrections / songs);
    row("Boundaries moved or added, a song", sum.effort[0].moves / songs, sum.effort[1].moves / songs);
    row("Wrong time in the second half, %", errors(sum.half[0]), errors(sum.half[1]));
    std::println("\nWrong time, %: {:.1f} as recognised; after {} answers, {:.1f} by least confidence and {:.1f} by "
                 "the review order.",
                 errors(sum.untouched), reviewedChords, errors(sum.byConfidence), errors(sum.byReviewOrder));
}

} // namespace
} // namespace chordline

int main(int argc, char** argv) try {
    using namespace chordline;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 3)
        throw Error(u"usage: bench-annotator CORPUS SPLIT [MODEL]"_qs);
    const Corpus corpus = readCorpus(arguments[1]).split(arguments[2]);
    const Model model = loadModel(arguments.value(3, u"default"_qs));
    std::vector<Outcome> outcomes(corpus.tracks.size());
    parallelFor(int(outcomes.size()), [&](int index) { outcomes[index] = simulate(corpus.tracks[index], model); });
    report(outcomes);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
