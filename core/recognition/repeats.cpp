#include "core/recognition/repeats.h"

#include "core/support/statistics.h"

#include <algorithm>

namespace chordline {
namespace {

constexpr float leastDirectLikeness = 0;
constexpr float leastTransposedLikeness = -3;
/// The share of a transposed repeat's steps whose roots have to move by the same interval.
constexpr float leastSharedShift = 0.8F;

struct Match {
    int offset;
    int semitones;
    float margin;
};

Match matchAt(const SelfComparison& comparison, const Likeness& likeness, int origin, std::pair<int, int> steps,
              int offset) {
    const auto [first, last] = steps;
    float direct = 0;
    float transposed = 0;
    std::array<int, 12> shifts{};
    for (int step = first; step < last; ++step) {
        direct += likeness.direct[step - origin][step + offset - origin];
        transposed += likeness.transposed[step - origin][step + offset - origin];
        ++shifts[pitchClassOf(comparison.rootAt(step + offset) - comparison.rootAt(step))];
    }
    const auto count = float(last - first);
    const int shift = indexOfMax(shifts);
    if (shift != 0 && float(shifts[shift]) > leastSharedShift * count)
        return {offset, shift > 6 ? shift - 12 : shift, transposed / count - leastTransposedLikeness};
    return {offset, 0, direct / count - leastDirectLikeness};
}

} // namespace

std::vector<Repeat> findRepeats(const SelfComparison& comparison, TimeRange passage, const Progress& progress) {
    const FrameTimes& times = comparison.steps();
    const auto [first, last] = times.framesIn(passage);
    const auto& pieces = comparison.pieces();
    const auto piece =
        std::ranges::find_if(pieces, [middle = (first + last) / 2](const Piece& p) { return middle < p.keepLast; });
    if (piece == pieces.end() || first < piece->first || last > piece->last)
        return {};

    const auto likeness = comparison.within(*piece, progress);
    std::vector<Match> matches;
    for (int offset = piece->first - first; offset <= piece->last - last; ++offset)
        if (const Match match = matchAt(comparison, *likeness, piece->first, {first, last}, offset); match.margin > 0)
            matches.push_back(match);
    std::ranges::sort(matches, std::greater(), &Match::margin);

    // Passages that follow one another touch, and a little more when the tempo drifts.
    const double spacing = 0.9 * passage.length();
    // A chord or two are found in every key by chance.
    const bool transposes = passage.length() > 5;
    std::vector<Repeat> repeats;
    for (const Match& match : matches) {
        const double start = std::max(0.0, passage.start + times.edges[first + match.offset] - times.edges[first]);
        const auto collides = [&](const Repeat& other) { return std::abs(other.range.start - start) < spacing; };
        if ((transposes || match.semitones == 0) && !collides({passage}) && std::ranges::none_of(repeats, collides))
            repeats.push_back({{start, start + passage.length()}, match.semitones});
    }
    std::ranges::sort(repeats, [](const Repeat& a, const Repeat& b) { return a.range.start < b.range.start; });
    return repeats;
}

} // namespace chordline
