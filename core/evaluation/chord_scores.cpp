#include "core/evaluation/chord_scores.h"

#include "core/harmony/vocabulary.h"

#include <bit>

namespace chordline {
namespace {

constexpr PitchSet triadBits = 0xff;
constexpr PitchSet majorTriad = 0b10010001;
constexpr PitchSet minorTriad = 0b10001001;

/// Cropped, or padded with N, to the span; a gap takes the label before it.
Segments covering(const Segments& segments, TimeRange span) {
    Segments result;
    for (const Segment& segment : segments) {
        if (segment.end < span.start || segment.start >= span.end)
            continue;
        if (result.isEmpty() && segment.start > span.start)
            result.emplace_back(span, Chord());
        const double start = std::max(segment.start, span.start);
        if (!result.isEmpty())
            result.last().end = start;
        result.emplace_back(TimeRange{start, std::min(segment.end, span.end)}, segment.chord);
    }
    if (result.isEmpty() || result.last().end < span.end)
        result.emplace_back(TimeRange{result.isEmpty() ? span.start : result.last().end, span.end}, Chord());
    return result;
}

/// Neighbours that sound the same are one.
std::vector<TimeRange> joinedRanges(const Segments& segments, TimeRange span) {
    std::vector<TimeRange> ranges;
    ChordEncoding previous{Chord()};
    const auto append = [&](TimeRange range, const Chord& chord) {
        const ChordEncoding encoding(chord, true);
        range = {std::max(range.start, span.start), std::min(range.end, span.end)};
        if (range.length() <= 0)
            return;
        if (ranges.empty() || !encoding.sameAs(previous))
            ranges.push_back(range);
        ranges.back().end = range.end;
        previous = encoding;
    };
    append({span.start, segments.isEmpty() ? span.end : segments.first().start}, {});
    for (const Segment& segment : segments)
        append(segment, segment.chord);
    if (!segments.isEmpty())
        append({segments.last().end, span.end}, {});
    return ranges;
}

/// The time of `ranges` outside the longest piece of each that `others` leave uncut.
double cutTime(const std::vector<TimeRange>& ranges, const std::vector<TimeRange>& others) {
    std::vector<double> cuts;
    for (const TimeRange& other : others)
        cuts.insert(cuts.end(), {other.start, other.end});
    double lost = 0;
    auto cut = cuts.begin();
    for (const TimeRange& range : ranges) {
        double from = range.start;
        double longest = 0;
        for (; cut != cuts.end() && *cut < range.end; ++cut) {
            longest = std::max(longest, *cut - from);
            from = std::max(from, *cut);
        }
        lost += range.length() - std::max(longest, range.end - from);
    }
    return lost;
}

} // namespace

QString measureName(Measure measure) {
    static const QStringList names =
        u"root thirds thirds_inv triads triads_inv tetrads tetrads_inv majmin majmin_inv sevenths sevenths_inv mirex ellis"_qs
            .split(u' ');
    return names[int(measure)];
}

ChordEncoding::ChordEncoding(const Chord& chord, bool foldExtensions)
    : unknown(chord.kind == Chord::Kind::Unknown), ellis(ellisClass(chord)) {
    if (unknown)
        notes = 0xffff;
    if (chord.isPitched()) {
        root = chord.root.pitchClass();
        bass = chord.bassInterval();
        notes = chord.intervals(foldExtensions) | 1 << bass;
    }
}

std::optional<bool> compareChords(Measure measure, const ChordEncoding& reference, const ChordEncoding& estimate) {
    if (reference.unknown)
        return std::nullopt;
    const auto agree = [&](PitchSet bits, Measure withBass) {
        return reference.root == estimate.root && ((reference.notes ^ estimate.notes) & bits) == 0 &&
               (measure != withBass || reference.bass == estimate.bass);
    };
    const bool none = reference.root < 0;
    const PitchSet triad = reference.notes & triadBits;
    const bool plain = triad == majorTriad || triad == minorTriad;
    const int seventh = reference.notes >> 8;
    switch (measure) {
    case Measure::Root:
        return reference.root == estimate.root;
    case Measure::Thirds:
    case Measure::ThirdsInv:
        return agree(1 << 3, Measure::ThirdsInv);
    case Measure::Triads:
    case Measure::TriadsInv:
        return agree(triadBits, Measure::TriadsInv);
    case Measure::Tetrads:
    case Measure::TetradsInv:
        return agree(0xfff, Measure::TetradsInv);
    case Measure::MajMin:
    case Measure::MajMinInv:
        return none || plain ? std::optional(agree(triadBits, Measure::MajMinInv)) : std::nullopt;
    case Measure::Sevenths:
    case Measure::SeventhsInv:
        if (none || (plain && (seventh == 0 || seventh == 0b0100 || (seventh == 0b1000 && triad == majorTriad))))
            return agree(0xfff, Measure::SeventhsInv);
        return std::nullopt;
    case Measure::Mirex:
        if (!none && std::popcount(reference.notes) < 3)
            return std::nullopt;
        return (none && estimate.root < 0) ||
               std::popcount(unsigned(rotated(reference.notes, reference.root) &
                                      rotated(estimate.notes & 0xfff, estimate.root))) >= 3;
    case Measure::Ellis:
        break;
    }
    return none && estimate.root < 0 ? std::nullopt : std::optional(reference.ellis == estimate.ellis);
}

ChordScores::ChordScores(const Segments& reference, const Segments& estimate) : m_songs(1) {
    if (reference.isEmpty())
        return;
    const TimeRange span{reference.first().start, reference.last().end};
    addOverlay(covering(reference, span), covering(estimate, span), 0, int(Measure::Ellis));
    // The paper's measure also counts chords heard outside the reference's span.
    const TimeRange whole{0, std::max(span.end, estimate.isEmpty() ? 0 : estimate.last().end)};
    addOverlay(covering(reference, whole), covering(estimate, whole), int(Measure::Ellis), measureCount);

    const std::vector<TimeRange> references = joinedRanges(reference, span);
    const std::vector<TimeRange> estimates = joinedRanges(estimate, span);
    m_over = 1 - cutTime(references, estimates) / span.length();
    m_under = 1 - cutTime(estimates, references) / span.length();
    m_segmentation = std::min(m_over, m_under);
}

void ChordScores::addOverlay(const Segments& reference, const Segments& estimate, int firstMeasure, int lastMeasure) {
    for (auto truth = reference.begin(), guess = estimate.begin();
         truth != reference.end() && guess != estimate.end();) {
        const ChordEncoding a(truth->chord);
        const ChordEncoding b(guess->chord);
        const double seconds = truth->overlap(*guess);
        for (int measure = firstMeasure; measure < lastMeasure; ++measure) {
            if (const auto right = compareChords(Measure(measure), a, b)) {
                m_comparable[measure] += seconds;
                m_right[measure] += *right ? seconds : 0;
            }
        }
        ++(truth->end < guess->end ? truth : guess);
    }
}

ChordScores& ChordScores::operator+=(const ChordScores& other) {
    for (int measure = 0; measure < measureCount; ++measure) {
        m_right[measure] += other.m_right[measure];
        m_comparable[measure] += other.m_comparable[measure];
    }
    m_over += other.m_over;
    m_under += other.m_under;
    m_segmentation += other.m_segmentation;
    m_songs += other.m_songs;
    return *this;
}

double ChordScores::operator[](Measure measure) const {
    return m_comparable[int(measure)] > 0 ? m_right[int(measure)] / m_comparable[int(measure)] : 0;
}

double ChordScores::segmentation() const {
    return m_segmentation / std::max(1, m_songs);
}

QJsonObject ChordScores::json() const {
    QJsonObject scores{{u"overseg"_qs, m_over / std::max(1, m_songs)},
                       {u"underseg"_qs, m_under / std::max(1, m_songs)},
                       {u"seg"_qs, segmentation()}};
    for (int measure = 0; measure < measureCount; ++measure)
        scores[measureName(Measure(measure))] = (*this)[Measure(measure)];
    return scores;
}

} // namespace chordline
