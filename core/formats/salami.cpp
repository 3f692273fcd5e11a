#include "core/formats/salami.h"

#include "core/formats/text_fields.h"
#include "core/support/files.h"

#include <QRegularExpression>

namespace chordline {
namespace {

struct Metre {
    int count = 4;
    int unit = 4;

    static std::optional<Metre> parse(const QString& text) {
        static const QRegularExpression pattern(uR"(^\(?([1-9]\d?)/([1-9]\d?)\)?$)"_qs);
        const auto match = pattern.match(text);
        return match.hasMatch() ? std::optional(Metre{match.captured(1).toInt(), match.captured(2).toInt()})
                                : std::nullopt;
    }

    double length() const { return double(count) / unit; }
    bool isCompound() const { return unit == 8 && count % 3 == 0; }
    int beats() const { return isCompound() ? count / 3 : count; }
};

struct Bar {
    Metre metre;
    QStringList shares;
};

struct Phrase {
    int line;
    double start;
    QString content;
    Metre metre;
    std::optional<Key> key;
};

QList<Bar> barsOf(const Phrase& phrase) {
    static const QRegularExpression repeat(uR"(^\s*x(\d{1,3})\b)"_qs);
    const QStringList parts = phrase.content.split(u'|');
    QList<Bar> once;
    for (qsizetype index = 1; index + 1 < parts.size(); ++index) {
        Bar bar{phrase.metre, parts[index].simplified().split(u' ')};
        if (const auto own = Metre::parse(bar.shares.first()))
            bar = {*own, bar.shares.mid(1)};
        once << bar;
    }
    QList<Bar> bars;
    for (int time = std::max(1, repeat.match(parts.last()).captured(1).toInt()); time > 0; --time)
        bars << once;
    return bars;
}

void addBar(const Bar& bar, TimeRange range, int line, RowCollector& collector, BeatGrid& grid) {
    const auto at = [&](qsizetype part, qsizetype parts) {
        return std::lerp(range.start, range.end, double(part) / double(parts));
    };
    for (int beat = 0; beat < bar.metre.beats(); ++beat)
        grid.append(at(beat, bar.metre.beats()), beat + 1);
    for (qsizetype first = 0, last = 0; first < bar.shares.size(); first = last) {
        last = first + 1;
        while (last < bar.shares.size() && bar.shares[last] == u".")
            ++last;
        const QString& name = bar.shares[first];
        collector.add(line, at(first, bar.shares.size()), at(last, bar.shares.size()),
                      name == u"&pause" ? u"N"_qs : (name == u"*" ? u"X"_qs : name));
    }
}

/// Such as "verse" from "B, verse, | ...".
QString sectionOf(const Phrase& phrase) {
    const QStringList words = phrase.content.section(u'|', 0, 0).split(u',');
    return words.size() < 2 ? QString() : words[words[1].trimmed().isEmpty() ? 0 : 1].trimmed();
}

void addPhrase(const Phrase& phrase, double end, RowCollector& collector, Annotations& song) {
    const QList<Bar> bars = barsOf(phrase);
    if (bars.isEmpty())
        collector.add(phrase.line, phrase.start, end, u"N"_qs);
    double total = 0;
    for (const Bar& bar : bars)
        total += bar.metre.length();
    double done = 0;
    for (const Bar& bar : bars) {
        const double from = std::exchange(done, done + bar.metre.length());
        addBar(bar, {std::lerp(phrase.start, end, from / total), std::lerp(phrase.start, end, done / total)},
               phrase.line, collector, song.grid);
    }
    if (const QString name = sectionOf(phrase); !name.isEmpty())
        nameSectionFrom(song.sections, song.sections.isEmpty() ? 0 : phrase.start, name, song.duration);
    if (phrase.key && keyAt(song.keys, phrase.start) != phrase.key)
        setKeyFrom(song.keys, song.keys.isEmpty() ? 0 : phrase.start, *phrase.key, song.duration);
}

/// The charts name only the tonic, so the mode is that of its own chords.
void inferModes(Annotations& song) {
    for (KeySpan& span : song.keys) {
        double minorLead = 0;
        for (const Segment& segment : overlapping(song.lanes.first().segments, span))
            if (segment.chord.isPitched() && segment.chord.root.pitchClass() == span.key.tonic.pitchClass())
                minorLead += segment.length() * (int(contains(segment.chord.intervals(false), 3)) -
                                                 int(contains(segment.chord.intervals(false), 4)));
        span.key.minor = minorLead > 0;
    }
}

} // namespace

Annotations readSalamiChords(const QString& path) {
    static const QRegularExpression header(uR"(^#\s*(\w+):\s*(.*)$)"_qs);
    static const QRegularExpression timed(uR"(^(\S+)\s+(.*)$)"_qs);
    RowCollector collector(path, NoteNaming::English);
    Annotations song{{}};
    QList<Phrase> phrases;
    Phrase current{};
    for (const QString& text : readLines(path)) {
        ++current.line;
        const auto fact = header.match(text.trimmed());
        const auto row = timed.match(text.trimmed());
        const auto start = parseSeconds(row.captured(1));
        if (fact.captured(1) == u"title") {
            song.title = fact.captured(2);
        } else if (fact.captured(1) == u"metre") {
            current.metre = Metre::parse(fact.captured(2)).value_or(current.metre);
        } else if (fact.captured(1) == u"tonic") {
            current.key = Key::parse(fact.captured(2));
        } else if (start && *start >= song.duration && *start <= latestLabelSeconds) {
            song.duration = current.start = *start;
            current.content = row.captured(2);
            phrases << current;
        } else if (!text.trimmed().isEmpty() && !text.trimmed().startsWith(u'#')) {
            collector.refuse(current.line, Text::tr("it does not start with a time after that of the line before"));
        }
    }
    for (qsizetype index = 0; index + 1 < phrases.size(); ++index)
        addPhrase(phrases[index], phrases[index + 1].start, collector, song);
    song.grid.compound = phrases.value(0).metre.isCompound();
    song.lanes << Lane{{}, collector.takeLane()};
    inferModes(song);
    return collector.finish(song);
}

} // namespace chordline
