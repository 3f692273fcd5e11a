#include "core/formats/lab.h"

#include "core/formats/beat_list.h"
#include "core/formats/text_fields.h"

#include <algorithm>

namespace chordline {
namespace {

/// What the numbers at the start of a row mean.
enum class Columns : std::uint8_t { Start, StartEnd, StartValueDuration, NumberStartEnd };

Columns columnsOf(const QList<TimedRow>& rows, qsizetype count) {
    const auto all = [&](auto holds) {
        return std::all_of(rows.begin(), rows.end(),
                           [&](const TimedRow& row) { return row.numbers.size() != count || holds(row.numbers); });
    };
    if (count >= 3) {
        double previous = rows.first().numbers[0] - 1;
        const bool numbered =
            rows.size() > 1 && all([&](const QList<double>& numbers) {
                return numbers[0] == std::exchange(previous, numbers[0]) + 1 && numbers[1] <= numbers[2];
            }) &&
            rows[0].numbers.value(2) <= rows[1].numbers.value(1) + timeTolerance;
        return numbered ? Columns::NumberStartEnd : Columns::StartValueDuration;
    }
    // Audacity's points end where they start. Sonic Visualiser's text layers have a height, from 0 to 1, in that place.
    const bool points = count == 1 ||
                        (rows.size() > 1 && all([](const auto& numbers) { return numbers[0] == numbers[1]; })) ||
                        (rows.size() > 1 && rows.last().numbers[0] > 1 &&
                         all([](const auto& numbers) { return numbers[1] >= 0 && numbers[1] <= 1; }));
    return points ? Columns::Start : Columns::StartEnd;
}

/// "A minor" is one name, while a further column, such as a confidence or a remark, is not part of it.
QString chordNameIn(const TimedRow& row, RowCollector& collector) {
    const QString first = row.words.value(0);
    const bool goesOn = row.words.size() > 1 && !parseNumber(row.words[1]) && collector.isChord(first + row.words[1]);
    return goesOn ? first + row.words[1] : first;
}

QByteArray seconds(double time) {
    return QByteArray::number(time, 'f', 6);
}

} // namespace

Annotations readRowsOfLabels(const QString& path, NoteNaming naming) {
    RowCollector collector(path, naming);
    QList<TimedRow> rows = readTimedRows(path, [&](int line, const QString& cause) { collector.refuse(line, cause); });
    // A title such as "01 Michelle" starts with a number too.
    if (rows.size() > 1 && rows[0].numbers.size() == 1 && rows[1].numbers.size() > 1 &&
        !collector.isChord(rows[0].words.value(0)))
        rows.removeFirst();
    if (rows.isEmpty())
        throw Error(path, Text::tr("it holds no labels"));
    if (std::ranges::all_of(rows, [](const TimedRow& row) { return row.words.isEmpty(); }))
        return {{}, readBeatList(path)};

    const qsizetype count = rows[rows.size() / 2].numbers.size();
    const Columns columns = columnsOf(rows, count);
    for (const TimedRow& row : std::as_const(rows)) {
        const QList<double>& numbers = row.numbers;
        const QString name = chordNameIn(row, collector);
        if (numbers.size() != count || count > 3)
            collector.refuse(row.line, Text::tr("a row must hold a start, an end and a chord"));
        else if (columns == Columns::Start)
            collector.add(row.line, numbers[0], {}, name);
        else if (columns == Columns::StartValueDuration)
            collector.add(row.line, numbers[0], numbers[0] + numbers[2], name);
        else
            collector.add(row.line, numbers[count - 2], numbers[count - 1], name);
    }
    return collector.finish({{Lane{{}, collector.takeLane()}}});
}

QByteArray labText(const Segments& segments) {
    QByteArray text;
    for (const Segment& segment : segments)
        text += seconds(segment.start) + '\t' + seconds(segment.end) + '\t' + segment.chord.label().toUtf8() + '\n';
    return text;
}

QByteArray regionsCsv(const Segments& segments) {
    QByteArray text;
    for (const Segment& segment : segments)
        text += seconds(segment.start) + ",0," + seconds(segment.length()) + ',' +
                quotedField(segment.chord.label(), u',').toUtf8() + '\n';
    return text;
}

} // namespace chordline
