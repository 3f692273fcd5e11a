#include "core/chart/harmony_summary.h"

namespace chordline {
namespace {

/// One triad, for as long as it lasts.
struct Step : TimeRange {
    Chord triad;
    Key key;
    QString name;
};

bool isInKey(const Chord& triad, Key key) {
    constexpr PitchSet majorScale = 0b101010110101;
    // With the leading note, so that the major dominant belongs.
    constexpr PitchSet minorScale = 0b110110101101;
    return (triad.pitchClasses() & ~rotated(key.minor ? minorScale : majorScale, key.tonic.pitchClass())) == 0;
}

QList<Step> stepsOf(const Chart& chart) {
    QList<Step> steps;
    for (const Bar& bar : chart.bars) {
        for (const Cell& cell : bar.cells) {
            const Chord triad = simplified(cell.chord, Detail::Triads);
            if (!triad.isPitched())
                continue;
            if (steps.isEmpty() || !steps.last().triad.soundsLike(triad))
                steps << Step{cell, triad, bar.key,
                              symbolOf(triad, bar.key, chart.options.style, chart.options.naming).text()};
            steps.last().end = cell.end;
        }
    }
    return steps;
}

void note(QList<Finding>& findings, const QString& text, TimeRange place) {
    const auto known = std::ranges::find(findings, text, &Finding::text);
    if (known == findings.end())
        findings << Finding{text, {place}};
    else
        known->places << place;
}

/// Takes the run of chords that covers most of what is left, again and again, so that the rotations of a loop and the
/// pieces of a phrase are not listed beside it.
QList<Finding> recurringProgressions(const QList<Step>& steps) {
    constexpr int shortest = 3;
    constexpr int longest = 4;
    constexpr int mostShown = 5;
    QList<Finding> found;
    QList<bool> taken(steps.size());
    while (found.size() < mostShown) {
        QMap<QStringList, QList<int>> starts;
        QStringList best;
        for (int first = 0; first < steps.size(); ++first) {
            QStringList names;
            for (int step = first; step < steps.size() && !taken[step] && names.size() < longest; ++step) {
                if ((names << steps[step].name).size() < shortest)
                    continue;
                QList<int>& places = starts[names];
                if (places.isEmpty() || places.last() + names.size() <= first)
                    places << first;
                if (places.size() > 1 && places.size() * names.size() > starts.value(best).size() * best.size())
                    best = names;
            }
        }
        if (best.isEmpty())
            break;
        found << Finding{best.join(u" – "), {}};
        for (const int first : starts[best]) {
            found.last().places << TimeRange{steps[first].start, steps[first + best.size() - 1].end};
            std::fill_n(taken.begin() + first, best.size(), true);
        }
    }
    return found;
}

QList<ChordShare> sharesOf(const QList<Step>& steps, const ChartOptions& options) {
    double total = 0;
    for (const Step& step : steps)
        total += step.length();
    QList<ChordShare> shares;
    for (const Step& step : steps) {
        const Chord triad = reduced(step.triad, Vocabulary::MajorMinor);
        auto share =
            std::ranges::find_if(shares, [&](const ChordShare& known) { return known.triad.soundsLike(triad); });
        if (share == shares.end())
            share = shares.insert(share, {triad, symbolOf(triad, step.key, options.style, options.naming)});
        share->share += step.length() / total;
        share->places << step;
    }
    std::ranges::stable_sort(shares, std::greater(), &ChordShare::share);
    return shares;
}

} // namespace

HarmonySummary summariseHarmony(const Chart& chart) {
    const QList<Step> steps = stepsOf(chart);
    HarmonySummary summary{sharesOf(steps, chart.options), recurringProgressions(steps), {}, {}};
    for (const Step& step : steps) {
        const QString numeral = symbolOf(step.triad, step.key, SymbolStyle::Roman).text();
        if (chart.key && !isInKey(step.triad, step.key))
            note(summary.outsideKey, numeral == step.name ? numeral : u"%1 (%2)"_qs.arg(step.name, numeral), step);
    }
    for (const Bar& bar : chart.bars)
        if (bar.changesKey)
            note(summary.keyChanges, keyName(bar.key, chart.options.naming), bar);
    return summary;
}

} // namespace chordline
