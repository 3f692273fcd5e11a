#include "core/formats/chart_formats.h"

#include <QRegularExpression>

namespace chordline {
namespace {

using Row = std::span<const Bar>;

QList<Row> rowsOf(const Chart& chart, const Part& part) {
    QList<Row> rows;
    for (int bar = 0; bar < part.count && !part.sameAs; bar += Chart::barsInRow)
        rows << Row(chart.bars).subspan(part.first + bar, std::min(Chart::barsInRow, part.count - bar));
    return rows;
}

/// A name on the beat where a chord starts, and a dot on each other beat.
QString beatsOf(const Bar& bar, const std::function<QString(const Cell&)>& nameOf) {
    QString text;
    for (const Cell& cell : bar.cells)
        text += nameOf(cell) + u" ."_qs.repeated(cell.beats - 1) + u' ';
    return text;
}

/// ChordPro reads brackets as chords, braces as directives and angle brackets as markup, and has no way to escape them.
QString asChordProText(QString text) {
    static const QRegularExpression opening(uR"([\[{<])"_qs);
    static const QRegularExpression closing(uR"([\]}>])"_qs);
    return text.replace(opening, u"("_qs)
        .replace(closing, u")"_qs)
        .replace(u'#', u'♯')
        .replace(u'\\', u'/')
        .simplified();
}

QString directive(const char* name, const QString& value) {
    return u"{%1: %2}"_qs.arg(QLatin1String(name), asChordProText(value));
}

QString chordProName(const Cell& cell) {
    return typedName(cell.chord.isPitched() ? cell.chord : Chord());
}

/// Lyrics are timed by the line, so the words are taken to be spread evenly over the line's bars.
QString sungLine(Row bars) {
    QStringList words = asChordProText(bars.front().lyrics).split(u' ');
    QStringList chords(words.size());
    const TimeRange range{bars.front().start, bars.back().end};
    for (const Bar& bar : bars) {
        for (const Cell& cell : bar.cells) {
            const auto word = qsizetype((cell.start - range.start) / range.length() * double(words.size()) + 1e-6);
            if (!cell.held || &bar == &bars.front())
                chords[std::clamp<qsizetype>(word, 0, words.size() - 1)] += u'[' + chordProName(cell) + u']';
        }
    }
    for (int word = 0; word < words.size(); ++word)
        words[word].prepend(chords[word]);
    return words.join(u' ');
}

QStringList chordProPart(const Chart& chart, const Part& part) {
    QStringList lines;
    const Row bars = Row(chart.bars).subspan(part.first, part.sameAs ? 0 : part.count);
    for (std::size_t first = 0, last = 1; first < bars.size(); first = last++) {
        const bool sung = !bars[first].lyrics.isEmpty();
        while (last < bars.size() && bars[last].lyrics.isEmpty() && chart.remark(bars[last]).isEmpty() &&
               (!sung || last - first < Chart::barsInRow))
            ++last;
        if (const QString remark = chart.remark(bars[first]); !remark.isEmpty())
            lines << directive("comment_italic", remark);
        if (sung) {
            lines << sungLine(bars.subspan(first, last - first));
            continue;
        }
        // Not as a grid, which many readers do not know.
        for (const Row row : rowsOf(chart, {{}, part.first + int(first), int(last - first)})) {
            lines << u"|"_qs;
            for (const Bar& bar : row)
                lines.last() +=
                    u' ' + beatsOf(bar, [](const Cell& cell) { return u'[' + chordProName(cell) + u"]."_qs; }) + u'|';
        }
    }
    return lines;
}

QString chordDefinition(const Cell& cell, const Fingering& fingering) {
    const int base = fingering.firstFretShown();
    QString text = u"{define: %1 base-fret %2 frets"_qs.arg(chordProName(cell)).arg(base);
    for (const int fret : fingering.places)
        text += fret == Fingering::muted ? u" x"_qs : u" %1"_qs.arg(fret == 0 ? 0 : fret - base + 1);
    return text + u'}';
}

} // namespace

QByteArray chartText(const Chart& chart) {
    const auto nameOf = [](const Cell& cell) { return cell.symbol.text(); };
    qsizetype width = 0;
    for (const Bar& bar : chart.bars)
        width = std::max(width, beatsOf(bar, nameOf).size() + 2);
    QStringList lines{chart.title, chart.facts().join(u" · ")};
    for (const Part& part : chart.parts) {
        lines << QString();
        if (const QString heading = chart.heading(part); !heading.isEmpty())
            lines << u'[' + heading + u']';
        for (const Row row : rowsOf(chart, part)) {
            QString remarks;
            QString chords;
            QString lyrics;
            for (const Bar& bar : row) {
                if (!chart.remark(bar).isEmpty())
                    remarks = remarks.leftJustified(chords.size() + 1) + u' ' + chart.remark(bar);
                if (!bar.lyrics.isEmpty())
                    lyrics = lyrics.leftJustified(chords.size() + 1) + u' ' + bar.lyrics;
                chords += (u"| "_qs + beatsOf(bar, nameOf)).leftJustified(width);
            }
            for (const QString& line : {remarks, chords + u'|', lyrics})
                if (!line.isEmpty())
                    lines << line;
        }
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

QByteArray chordProText(const Chart& chart) {
    QStringList lines{directive("title", chart.title)};
    if (chart.key && !chart.bars.isEmpty())
        lines << u"{key: %1%2}"_qs.arg(chart.bars.first().key.tonic.name(), chart.key->minor ? u"m"_qs : QString());
    if (const auto tempo = chart.grid.tempo())
        lines << directive("time", chart.grid.metre()) << directive("tempo", QString::number(qRound(*tempo)));
    if (chart.options.capoInUse() > 0)
        lines << directive("capo", QString::number(chart.options.capo));
    // ChordPro's diagrams have six strings unless its reader is set up for another instrument.
    if (Instrument::withId(chart.options.instrument).strings.size() == 6)
        for (const Cell& cell : chart.distinctChords())
            if (const auto fingering = chart.fingering(cell.chord))
                lines << chordDefinition(cell, *fingering);
    for (const Part& part : chart.parts) {
        lines << QString();
        if (const QString heading = chart.heading(part); !heading.isEmpty())
            lines << directive("comment", heading);
        lines << chordProPart(chart, part);
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace chordline
