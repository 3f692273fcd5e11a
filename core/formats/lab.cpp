#include "core/formats/lab.h"

#include "core/formats/text_fields.h"
#include "core/support/error.h"

#include <QHash>

namespace chordline {
namespace {

constexpr double latestLabelSeconds = 1e7;

class LabReader {
public:
    LabReader(const QString& path, NoteNaming naming) : m_path(path), m_naming(naming), m_rows(readTimedRows(path)) {}

    Segments read() {
        dropNumberedTitle();
        if (m_rows.isEmpty())
            throw Error(m_path, Text::tr("it holds no labels"));
        m_columns = m_rows.first().numbers.size();
        m_changesOnly = m_columns == 1 || secondColumnIsNoEnd();
        std::stable_sort(m_rows.begin(), m_rows.end(),
                         [](const TimedRow& a, const TimedRow& b) { return a.numbers[0] < b.numbers[0]; });
        for (qsizetype index = 0; index < m_rows.size(); ++index)
            append(m_rows[index], rangeOf(index));
        return m_segments;
    }

private:
    /// A title such as "01 Michelle" starts with a number too.
    void dropNumberedTitle() {
        if (m_rows.size() > 1 && m_rows[0].numbers.size() == 1 && m_rows[1].numbers.size() > 1) {
            try {
                chordOf(m_rows[0]);
            } catch (const Error&) {
                m_rows.removeFirst();
            }
        }
    }

    /// Sonic Visualiser's text layers have the label's height on screen, from 0 to 1, in the second column.
    bool secondColumnIsNoEnd() const {
        const auto isHeight = [](const TimedRow& row) {
            return row.numbers.size() == 2 && row.numbers[1] >= 0 && row.numbers[1] <= 1;
        };
        return std::all_of(m_rows.begin(), m_rows.end(), isHeight) && m_rows.size() > 1 && m_rows.last().numbers[0] > 1;
    }

    TimeRange rangeOf(qsizetype index) const {
        const TimedRow& row = m_rows[index];
        if (row.words.isEmpty())
            throw Error(m_path, row.line, Text::tr("there is no chord after the times"));
        if (row.numbers.size() != m_columns || m_columns > 2)
            throw Error(m_path, row.line, Text::tr("a row must hold a start, an end and a chord"));
        const double start = row.numbers[0];
        if (!m_changesOnly)
            return {start, row.numbers[1]};
        if (index + 1 < m_rows.size())
            return {start, m_rows[index + 1].numbers[0]};
        // Nothing says when the last chord ends, so it lasts as long as the one before. A last N only closes the list.
        const double length = m_segments.isEmpty() ? 1 : m_segments.last().length();
        return {start, start + (chordOf(row).isPitched() ? length : 0)};
    }

    Chord chordOf(const TimedRow& row) const {
        const QString name = row.words.value(0);
        if (const auto known = m_chords.constFind(name); known != m_chords.constEnd() && row.words.size() == 1)
            return *known;
        // "A minor" is one name, while a further column, such as a confidence or a remark, is not part of it.
        try {
            if (row.words.size() > 1 && !parseNumber(row.words[1]))
                return readChordName(name + row.words[1], m_naming);
        } catch (const Error&) {
        }
        try {
            return m_chords[name] = readChordName(name, m_naming);
        } catch (const Error& error) {
            throw Error(m_path, row.line, Text::tr("“%1” is not a chord: %2").arg(name.left(40), error.message()));
        }
    }

    void append(const TimedRow& row, TimeRange range) {
        const Chord chord = chordOf(row);
        range = {std::max(0.0, range.start), std::max(0.0, range.end)};
        if (range.end < range.start - timeTolerance)
            throw Error(m_path, row.line,
                        Text::tr("it ends at %1 s, before it starts at %2 s").arg(range.end).arg(range.start));
        if (range.end > latestLabelSeconds)
            throw Error(m_path, row.line, Text::tr("%1 is too large for a time in seconds").arg(range.end));
        if (range.length() <= 0)
            return;
        if (!m_segments.isEmpty()) {
            const double previousEnd = m_segments.last().end;
            if (range.start < previousEnd - timeTolerance)
                throw Error(m_path, row.line,
                            Text::tr("it starts at %1 s, before the chord before it ends at %2 s")
                                .arg(range.start)
                                .arg(previousEnd));
            if (range.start < previousEnd + timeTolerance)
                m_segments.last().end = range.start;
            if (m_segments.last().length() <= 0)
                m_segments.removeLast();
        }
        m_segments.emplace_back(range, chord, Origin::Imported);
    }

    QString m_path;
    NoteNaming m_naming;
    QList<TimedRow> m_rows;
    qsizetype m_columns = 0;
    bool m_changesOnly = false;
    mutable QHash<QString, Chord> m_chords;
    Segments m_segments;
};

} // namespace

Segments readLab(const QString& path, NoteNaming naming) {
    return LabReader(path, naming).read();
}

QByteArray labText(const Segments& segments) {
    QByteArray text;
    for (const Segment& segment : segments)
        text += QByteArray::number(segment.start, 'f', 6) + '\t' + QByteArray::number(segment.end, 'f', 6) + '\t' +
                segment.chord.label().toUtf8() + '\n';
    return text;
}

} // namespace chordline
