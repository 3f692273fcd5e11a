#include "core/evaluation/differences.h"

#include "core/evaluation/chord_scores.h"
#include "core/harmony/vocabulary.h"
#include "core/support/error.h"
#include "core/support/statistics.h"

#include <algorithm>

namespace chordline {
namespace {

/// A wrong piece up to this long, in seconds, beside a change is that change coming early or late.
constexpr double longestSlip = 0.6;

Overlap::Side sideOf(const Chord& chord) {
    static const std::vector<PitchSet> qualities = [] {
        std::vector<PitchSet> notes;
        for (const QString& name : qualityNames().first(qualityNames().size() - 2))
            notes.push_back(Chord::parse(u"C:"_qs + name).intervals(false));
        return notes;
    }();
    const auto quality = std::ranges::find(qualities, chord.intervals(false)) - qualities.begin();
    return {std::uint8_t(chord.root.pitchClass()),
            std::uint8_t(chord.isPitched() ? quality : qualityNames().size() - 1)};
}

ErrorKind kindOf(const Chord& reference, const Chord& estimate) {
    if (ChordEncoding(reference).sameAs(ChordEncoding(estimate)))
        return ErrorKind::None;
    if (!reference.isPitched() || !estimate.isPitched())
        return ErrorKind::NoChord;
    const int interval = pitchClassOf(estimate.root.pitchClass() - reference.root.pitchClass());
    const int modeChange = triadClass(estimate) / 12 - triadClass(reference) / 12;
    if (interval == 0)
        return modeChange != 0
                   ? ErrorKind::Parallel
                   : (reference.intervals(false) == estimate.intervals(false) ? ErrorKind::Bass : ErrorKind::Extension);
    if (interval == pitchClassOf(-3 * modeChange))
        return ErrorKind::Relative;
    return interval == 5 || interval == 7 ? ErrorKind::Fifth : ErrorKind::Root;
}

std::vector<double> changesIn(const Segments& lane) {
    std::vector<double> times;
    for (qsizetype index = 1; index < lane.size(); ++index)
        if (!lane[index].chord.soundsLike(lane[index - 1].chord))
            times.push_back(lane[index].start);
    return times;
}

} // namespace

QString errorKindName(ErrorKind kind) {
    return QStringList{
        Text::tr("wrong root"),           Text::tr("relative"), Text::tr("parallel"), Text::tr("fifth"),
        Text::tr("seventh or extension"), Text::tr("bass"),     Text::tr("no chord"), Text::tr("early boundary"),
        Text::tr("late boundary"),        Text::tr("right")}[int(kind)];
}

const QStringList& qualityNames() {
    static const QStringList names = u"maj min 7 min7 maj7 maj6 sus4 sus4(b7) dim 5 1 other N"_qs.split(u' ');
    return names;
}

QString Overlap::Side::name() const {
    const QString& text = qualityNames()[quality];
    return text == u"N" ? text : Note::fromPitchClass(root).name() + u':' + text;
}

int Overlap::rootInterval() const {
    return std::max(reference.quality, estimate.quality) == qualityNames().size() - 1
               ? 12
               : pitchClassOf(estimate.root - reference.root);
}

std::vector<Overlap> overlay(const Segments& reference, const Segments& estimate) {
    std::vector<Overlap> pieces;
    for (qsizetype index = 0; index < reference.size(); ++index) {
        const Segment& truth = reference[index];
        if (truth.chord.kind == Chord::Kind::Unknown)
            continue;
        for (const Segment& guess : overlapping(estimate, truth)) {
            const TimeRange range{std::max(truth.start, guess.start), std::min(truth.end, guess.end)};
            ErrorKind kind = kindOf(truth.chord, guess.chord);
            const auto spillsFrom = [&](qsizetype neighbour) {
                const Chord& chord = reference[neighbour].chord;
                return kind != ErrorKind::None && range.length() < std::min(longestSlip, truth.length()) &&
                       (chord.soundsLike(guess.chord) ||
                        (triadClass(chord) == triadClass(guess.chord) && triadClass(chord) != triadClass(truth.chord)));
            };
            if (index > 0 && guess.start < truth.start && spillsFrom(index - 1))
                kind = ErrorKind::Late;
            else if (index + 1 < reference.size() && guess.end > truth.end && spillsFrom(index + 1))
                kind = ErrorKind::Early;
            if (range.length() > timeTolerance)
                pieces.push_back(
                    {float(range.start), float(range.end), sideOf(truth.chord), sideOf(guess.chord), kind});
        }
    }
    return pieces;
}

std::vector<float> boundaryErrors(const Segments& reference, const Segments& estimate) {
    const std::vector<double> found = changesIn(estimate);
    std::vector<float> errors;
    for (const double time : found.empty() ? found : changesIn(reference))
        if (const double late = found[indexOfNearest(found, time)] - time; std::abs(late) < 1)
            errors.push_back(float(late));
    return errors;
}

Segments consensusOf(const QList<Segments>& lanes) {
    std::vector<double> cuts;
    for (const Segments& lane : lanes)
        for (const Segment& segment : lane)
            cuts.insert(cuts.end(), {segment.start, segment.end});
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts, [](double a, double b) { return b - a < timeTolerance; }).begin(), cuts.end());
    Segments consensus;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const TimeRange range{cuts[cut - 1], cuts[cut]};
        std::vector<Chord> votes;
        for (const Segments& lane : lanes)
            if (const auto index = indexAt(lane, range.middle());
                index && lane[*index].chord.kind != Chord::Kind::Unknown)
                votes.push_back(lane[*index].chord);
        const auto support = [&](const Chord& chord) {
            return std::pair(
                std::count_if(votes.begin(), votes.end(),
                              [&](const Chord& vote) { return triadClass(vote) == triadClass(chord); }),
                std::count_if(votes.begin(), votes.end(), [&](const Chord& vote) { return vote.soundsLike(chord); }));
        };
        const auto winner =
            std::ranges::max_element(votes, [&](const Chord& a, const Chord& b) { return support(a) < support(b); });
        if (winner == votes.end())
            continue;
        const double share = double(support(*winner).second) / double(votes.size());
        if (consensus.isEmpty() || consensus.last().end != range.start || !consensus.last().chord.soundsLike(*winner))
            consensus.emplace_back(range, *winner);
        Segment& segment = consensus.last();
        segment.end = range.end;
        segment.confidence = std::lerp(segment.confidence.value_or(share), share, range.length() / segment.length());
        segment.adjusted = true;
    }
    return consensus;
}

} // namespace chordline
