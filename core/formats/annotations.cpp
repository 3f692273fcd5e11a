#include "core/formats/annotations.h"

#include "core/harmony/name_reading.h"

#include <QRegularExpression>

#include <algorithm>

namespace chordline {

constexpr int mostProblemsNamed = 5;

RowCollector::RowCollector(QString path, NoteNaming naming, bool hasLines)
    : m_path(std::move(path)), m_naming(naming), m_hasLines(hasLines) {}

void RowCollector::add(int line, double start, std::optional<double> end, const QString& name) {
    if (m_rows.size() >= mostSegments)
        throw Error(m_path, Text::tr("it has more than %L1 chords, the limit").arg(mostSegments));
    if (std::abs(start) <= latestLabelSeconds && std::abs(end.value_or(0)) <= latestLabelSeconds)
        m_rows << Row{line, start, end, name.trimmed()};
    else
        refuse(line, Text::tr("its time is too large to be in seconds"));
}

void RowCollector::refuse(int line, const QString& cause) {
    if (++m_refused > mostProblemsNamed)
        return;
    m_problems << (m_hasLines ? Error(m_path, line, cause)
                              : Error(m_path, Text::tr("entry %1: %2").arg(QString::number(line), cause)))
                      .message();
}

bool RowCollector::isChord(const QString& name) {
    return read(name).problem.isEmpty();
}

const RowCollector::Reading& RowCollector::read(const QString& name) {
    if (const auto known = m_readings.constFind(name); known != m_readings.constEnd())
        return *known;
    try {
        return m_readings[name] = {readChordName(name, m_naming), {}};
    } catch (const Error& error) {
        return m_readings[name] = {{},
                                   name.isEmpty()
                                       ? Text::tr("there is no chord after the time")
                                       : Text::tr("“%1” is not a chord: %2").arg(name.left(40), error.message())};
    }
}

Segments RowCollector::takeLane() {
    QList<Row> rows = std::exchange(m_rows, {});
    std::ranges::stable_sort(rows, {}, &Row::start);
    Segments lane;
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        if (row.end || index + 1 < rows.size()) {
            append(lane, row, row.end ? *row.end : rows[index + 1].start);
            continue;
        }
        // Nothing says when the last chord ends, so it lasts as long as the one before, unless it only closes the list.
        const bool closes = row.name.isEmpty() || row.name.toLower() == u"end" ||
                            (isChord(row.name) && !read(row.name).chord.isPitched());
        if (!closes)
            append(lane, row, row.start + (lane.isEmpty() ? 1 : lane.last().length()));
    }
    return lane;
}

void RowCollector::append(Segments& lane, const Row& row, double end) {
    const auto& [chord, problem] = read(row.name);
    const TimeRange range{std::max(0.0, row.start), std::max(0.0, end)};
    const double reached = lane.isEmpty() ? 0 : lane.last().end;
    if (!problem.isEmpty()) {
        m_otherLabels += row.name.isEmpty() ? 0 : 1;
        if (m_otherExamples.size() < 3 && !m_otherExamples.contains(row.name.left(20)))
            m_otherExamples << row.name.left(20);
        refuse(row.line, problem);
        return;
    }
    ++m_chords;
    if (range.length() < -timeTolerance) {
        refuse(row.line, Text::tr("it ends at %1 s, before it starts at %2 s").arg(range.end).arg(range.start));
    } else if (range.length() > 0 && range.start < reached - timeTolerance) {
        refuse(row.line,
               Text::tr("it starts at %1 s, before the chord before it ends at %2 s").arg(range.start).arg(reached));
    } else if (range.length() > 0) {
        if (!lane.isEmpty() && range.start < reached + timeTolerance)
            lane.last().end = range.start;
        if (!lane.isEmpty() && lane.last().length() <= 0)
            lane.removeLast();
        lane.emplace_back(range, chord, Origin::Imported);
    }
}

Annotations RowCollector::finish(Annotations annotations) const {
    annotations.lanes.removeIf([](const Lane& lane) { return lane.segments.isEmpty(); });
    // Single letters among other labels happen to read as chords.
    if (m_otherLabels >= 5 && 3 * m_otherLabels > m_chords) {
        static const QRegularExpression numeral(uR"(^[b#]?(?i:[iv]{1,3})(?![a-zA-Z]{2}))"_qs);
        const QString examples = m_otherExamples.join(u", ");
        throw Error(m_path, m_otherExamples.filter(numeral) == m_otherExamples
                                ? Text::tr("it holds Roman numerals (%1), not chord names").arg(examples)
                                : Text::tr("it holds labels that are not chords, such as %1").arg(examples));
    }
    if (m_refused == 0)
        return annotations;
    QStringList lines = m_problems;
    if (m_refused > mostProblemsNamed)
        lines << Text::tr("Further rows that are wrong: %1").arg(m_refused - mostProblemsNamed);
    throw BadRows(lines.join(u'\n'), annotations);
}

} // namespace chordline
