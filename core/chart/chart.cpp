#include "core/chart/chart.h"

#include "core/support/error.h"
#include "core/support/file_kinds.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace chordline {
namespace {

constexpr int mostBars = 20000;

Key transposed(Key key, int semitones) {
    return semitones == 0 ? key : Key::fromPitchClass(key.tonic.pitchClass() + semitones, key.minor);
}

/// A chord that is pushed half a beat early is written on the beat that it anticipates. A short stab still counts.
Chord chordOnBeat(const Segments& lane, TimeRange beat) {
    const auto sounding = indexAt(lane, beat.start + 0.4 * beat.length());
    if (sounding && lane[*sounding].chord.isPitched())
        return lane[*sounding].chord;
    for (const Segment& segment : overlapping(lane, beat))
        if (segment.chord.isPitched() && beat.contains(segment.middle()))
            return segment.chord;
    return sounding ? lane[*sounding].chord : Chord::unknown();
}

void fillCells(Bar& bar, const Chart& chart, const Segments& lane) {
    const ChartOptions& options = chart.options;
    const auto firstBeat = int(std::lround(chart.grid.beatAt(bar.start)));
    bar.beats = std::max(1, int(std::lround(chart.grid.beatAt(bar.end))) - firstBeat);
    for (int beat = 0; beat < bar.beats; ++beat) {
        const TimeRange range{chart.grid.timeAt(firstBeat + beat), chart.grid.timeAt(firstBeat + beat + 1)};
        Chord chord = simplified(chordOnBeat(lane, range), options.detail);
        if (options.shift() != 0 && chord.isPitched())
            chord = bar.key.spelled(chord.transposed(options.shift()));
        if (bar.cells.isEmpty() || !bar.cells.last().chord.soundsLike(chord)) {
            const bool held =
                beat == 0 && !chart.bars.isEmpty() && chart.bars.last().cells.last().chord.soundsLike(chord);
            bar.cells << Cell{range, beat, 0, chord, symbolOf(chord, bar.key, options.style, options.naming), held};
        }
        bar.cells.last().end = range.end;
        ++bar.cells.last().beats;
    }
}

void fillBars(Chart& chart, const Project& project, const Segments& lane) {
    const auto isPitched = [](const auto& item) { return item.chord.isPitched(); };
    const auto last = std::ranges::find_if(std::views::reverse(lane), isPitched);
    const double end = last == lane.rend() ? 0 : last->end;
    const bool hasGrid = chart.grid.size() >= 2;
    int number = hasGrid && chart.grid.positions.first() != 1 ? 0 : 1;
    for (double time = hasGrid ? chart.grid.times.first() : 0; time < end && number < mostBars; ++number) {
        Bar bar;
        static_cast<TimeRange&>(bar) = chart.grid.barAt(time + timeTolerance);
        bar.number = number;
        const auto key = project.showsKeys() ? keyAt(project.keys.value, bar.middle()) : std::nullopt;
        bar.key = transposed(key.value_or(Key()), chart.options.shift());
        bar.changesKey = !chart.bars.isEmpty() && bar.key != chart.bars.last().key;
        fillCells(bar, chart, lane);
        if (!chart.bars.isEmpty() || std::ranges::any_of(bar.cells, isPitched))
            chart.bars << bar;
        time = std::max(bar.end, time + timeTolerance);
    }
    while (!chart.bars.isEmpty() && std::ranges::none_of(chart.bars.last().cells, isPitched))
        chart.bars.removeLast();
}

void chooseFingerings(Chart& chart) {
    for (const Bar& bar : std::as_const(chart.bars)) {
        for (const Cell& cell : bar.cells) {
            const QString label = cell.chord.label();
            if (chart.fingerings.contains(label))
                continue;
            const std::vector<Fingering> all = fingeringsOf(cell.chord, Instrument::withId(chart.options.instrument));
            const auto rank = std::size_t(chart.options.voicings.value(label));
            chart.fingerings[label] = all.empty() ? std::nullopt : std::optional(all[rank % all.size()]);
        }
    }
}

void addWords(QList<Bar>& bars, const QList<Cue>& cues, double beatsAhead, QString Bar::* words) {
    for (const Cue& cue : cues) {
        const auto barAt = [&](double time) -> Bar& {
            return bars[std::min<int>(firstEndingAfter(bars, time), bars.size() - 1)];
        };
        const Bar& own = barAt(cue.time);
        QString& text = barAt(cue.time + beatsAhead * own.length() / own.beats).*words;
        text = (text + u' ' + cue.text).simplified();
    }
}

QList<Part> partsOf(const QList<Bar>& bars, const QList<Section>& sections) {
    QList<Part> parts;
    std::optional<int> current;
    for (int bar = 0; bar < bars.size(); ++bar) {
        const auto section = indexAt(sections, bars[bar].middle());
        if (parts.isEmpty() || (section && section != current))
            parts << Part{section ? sections[*section].name : QString(), bar};
        current = section;
        ++parts.last().count;
    }
    // A pickup stands before its section, so that the rows begin where the phrases do.
    if (parts.first().count > 1 && bars.first().number == 0) {
        ++parts.first().first;
        --parts.first().count;
        parts.prepend({{}, 0, 1});
    }
    return parts;
}

/// A passage with words of its own is written out.
bool repeats(const Part& later, const Part& earlier, const QList<Bar>& bars) {
    const auto isSameCell = [](const Cell& a, const Cell& b) {
        return a.beats == b.beats && a.chord.soundsLike(b.chord);
    };
    const auto isSameBar = [&](const Bar& a, const Bar& b) {
        return a.cue.isEmpty() && a.lyrics.isEmpty() && !a.changesKey &&
               std::ranges::equal(a.cells, b.cells, isSameCell);
    };
    return std::ranges::equal(std::span(bars).subspan(later.first, later.count),
                              std::span(bars).subspan(earlier.first, earlier.count), isSameBar);
}

QList<Part> folded(const QList<Part>& parts, const QList<Bar>& bars) {
    QList<Part> shown;
    for (Part part : parts) {
        if (!shown.isEmpty() && repeats(part, shown.last(), bars)) {
            ++shown.last().times;
            continue;
        }
        const auto original =
            std::ranges::find_if(shown, [&](const Part& earlier) { return repeats(part, earlier, bars); });
        if (original != shown.end())
            part.sameAs = original->first;
        shown << part;
    }
    return shown;
}

} // namespace

QStringList Chart::facts() const {
    QStringList facts;
    if (key)
        facts << keyName(*key, options.naming);
    if (const auto tempo = grid.tempo())
        facts << grid.metre() << Text::tr("%1 BPM").arg(qRound(*tempo));
    else
        facts << Text::tr("No beats: a bar is two seconds");
    if (options.capoInUse() > 0)
        facts << Text::tr("Capo %1").arg(options.capo);
    return facts;
}

QString Chart::heading(const Part& part) const {
    QString text = part.name;
    if (part.sameAs)
        text = Text::tr("%1, as bars %2–%3")
                   .arg(text, QString::number(bars[*part.sameAs].number),
                        QString::number(bars[*part.sameAs + part.count - 1].number));
    return part.times > 1 ? text + u" ×"_qs + QString::number(part.times) : text;
}

QString Chart::remark(const Bar& bar) const {
    const Key sounding = transposed(bar.key, options.capoInUse());
    return ((bar.changesKey ? u'(' + keyName(sounding, options.naming) + u") "_qs : QString()) + bar.cue).trimmed();
}

QList<Cell> Chart::distinctChords() const {
    QList<Cell> distinct;
    for (const Bar& bar : bars)
        for (const Cell& cell : bar.cells)
            if (cell.chord.isPitched() &&
                std::ranges::none_of(distinct, [&](const Cell& seen) { return seen.chord.soundsLike(cell.chord); }))
                distinct << cell;
    return distinct;
}

int Chart::shownBar(int bar) const {
    for (const Part& part : parts)
        if (bar < part.first + part.count * part.times)
            return part.sameAs.value_or(part.first) + (bar - part.first) % part.count;
    return bar;
}

Chart makeChart(const Project& project, const Segments& lane, const ChartOptions& options) {
    Chart chart{sourceName(project.source), options, project.grid.value, {}, {}, {}};
    fillBars(chart, project, lane);
    if (chart.bars.isEmpty())
        return chart;
    if (const auto key = keyAt(project.keys.value, chart.bars.first().middle()); key && project.showsKeys())
        chart.key = transposed(*key, options.transpose);
    addWords(chart.bars, project.cues, 0, &Bar::cue);
    // A sung line often starts on the upbeat to the bar that it belongs to.
    addWords(chart.bars, project.lyrics, 1.25, &Bar::lyrics);
    chooseFingerings(chart);
    chart.parts = partsOf(chart.bars, project.sections.value);
    if (options.foldsRepeats)
        chart.parts = folded(chart.parts, chart.bars);
    return chart;
}

int suggestCapo(const Segments& lane, const ChartOptions& options) {
    QMap<QString, double> seconds;
    for (const Segment& segment : lane)
        seconds[simplified(segment.chord, options.detail).label()] += segment.length();
    std::vector<std::pair<Chord, double>> chords;
    for (const auto& [label, weight] : seconds.asKeyValueRange())
        chords.emplace_back(Chord::parse(label).transposed(options.transpose), weight);
    return easiestCapo(chords, Instrument::withId(options.instrument));
}

Outlook outlookAt(const Chart& chart, double time) {
    Outlook outlook;
    for (const Bar& bar : std::span(chart.bars).subspan(firstEndingAfter(chart.bars, time))) {
        for (const Cell& cell : bar.cells) {
            if (cell.contains(time)) {
                outlook.now = cell;
            } else if (cell.start > time && !(outlook.now && cell.held)) {
                outlook.next = cell;
                outlook.beatsLeft = int(std::ceil(chart.grid.beatAt(cell.start) - chart.grid.beatAt(time) - 1e-3));
                return outlook;
            }
        }
    }
    return outlook;
}

void setCue(QList<Cue>& cues, TimeRange bar, const QString& text) {
    cues.removeIf([&](const Cue& cue) { return bar.contains(cue.time); });
    const double time = bar.start + bar.length() / 16;
    if (!text.trimmed().isEmpty())
        cues.insert(std::ranges::upper_bound(cues, time, {}, &Cue::time), {time, text.simplified()});
}

} // namespace chordline
