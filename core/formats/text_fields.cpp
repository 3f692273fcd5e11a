#include "core/formats/text_fields.h"

#include "core/support/error.h"
#include "core/support/files.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace chordline {
namespace {

constexpr QStringView rowSeparators = u"\t;| ,";

bool looksLikeFormula(const QString& text) {
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()) && !parseNumber(text);
}

bool isPassedOver(QStringView line) {
    const auto isFiller = [](QChar c) { return c.isSpace() || c == u'"' || rowSeparators.contains(c); };
    const auto* first = std::ranges::find_if_not(line, isFiller);
    // Audacity writes a label's range of frequencies on a line that starts with a backslash.
    return first == line.end() || *first == u'#' || *first == u'\\';
}

std::optional<TimedRow> parseRow(QStringView line, QChar separator) {
    TimedRow row;
    for (const QString& field : splitFields(line, separator)) {
        const auto number = row.words.isEmpty() ? parseSeconds(field) : std::nullopt;
        if (number)
            row.numbers << *number;
        else if (!row.words.isEmpty() && row.words.last().count(u'(') > row.words.last().count(u')'))
            row.words.last() += separator + field;
        else if (!field.isEmpty())
            row.words << field;
    }
    return row.numbers.isEmpty() ? std::nullopt : std::optional(row);
}

/// The reading that finds the most numbers, which also settles rows that mix tabs and spaces.
std::optional<TimedRow> parseRow(QStringView line) {
    std::optional<TimedRow> best;
    for (const QChar separator : rowSeparators) {
        if (best && (best->numbers.size() > 1 || separator == u','))
            break;
        auto row = separator == u' ' || line.contains(separator) ? parseRow(line, separator) : std::nullopt;
        if (row && (!best || row->numbers.size() > best->numbers.size()))
            best = std::move(row);
    }
    return best;
}

/// Unlike a title or a header, a row whose first cell is damaged goes on with times that lead up to the next row.
bool isDamagedRow(QStringView line, const TimedRow& next) {
    for (qsizetype index = 0; index < line.size(); ++index)
        if (const auto rest = rowSeparators.contains(line[index]) ? parseRow(line.mid(index + 1)) : std::nullopt;
            rest && rest->numbers.size() == next.numbers.size() - 1)
            return rest->words.size() == next.words.size() && rest->numbers.first() <= next.numbers.first() + 0.001;
    return false;
}

} // namespace

QStringList splitFields(QStringView line, QChar separator) {
    QStringList fields;
    QString field;
    bool quoted = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QChar c = line[i];
        if (c == u'"' && quoted && line.mid(i + 1).startsWith(u'"')) {
            field += line[++i];
        } else if (c == u'"' && (quoted || QStringView(field).trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (separator == u' ' ? !c.isSpace() : c != separator)) {
            field += c;
        } else if (separator != u' ' || !field.isEmpty()) {
            fields << std::exchange(field, {}).trimmed();
        }
    }
    return fields << field.trimmed();
}

QString quotedField(QString field, QChar separator) {
    const bool plain =
        !field.contains(separator) && !field.contains(u'"') && !field.contains(u'\n') && !field.contains(u'\r');
    return plain ? field : u'"' + field.replace(u'"', u"\"\""_qs) + u'"';
}

QString spreadsheetField(const QString& field, QChar separator) {
    return quotedField(looksLikeFormula(field) ? u'\'' + field : field, separator);
}

QString withoutFormulaGuard(const QString& field) {
    return field.startsWith(u'\'') && looksLikeFormula(field.mid(1)) ? field.mid(1) : field;
}

std::optional<double> parseNumber(QStringView text) {
    QString plain = text.trimmed().toString().replace(u'−', u'-');
    if (plain.endsWith(u','))
        return std::nullopt;
    bool valid = false;
    const double value = plain.replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseSeconds(QStringView text) {
    const qsizetype colon = text.lastIndexOf(u':');
    if (colon < 0)
        return parseNumber(text);
    const auto seconds = parseNumber(text.mid(colon + 1));
    const auto minutes = seconds && text.count(u':') <= 2 ? parseSeconds(text.left(colon)) : std::nullopt;
    return seconds && minutes && *minutes >= 0 ? std::optional(60 * *minutes + *seconds) : std::nullopt;
}

QList<TimedRow> readTimedRows(const QString& path, const std::function<void(int, const QString&)>& refuse) {
    const QStringList lines = readLines(path);
    QList<TimedRow> rows;
    std::optional<int> firstText;
    const auto refuseText = [&](int index) {
        refuse(index + 1, Text::tr("“%1” does not start with a time").arg(lines[index].trimmed().left(40)));
    };
    for (int index = 0; index < lines.size(); ++index) {
        if (isPassedOver(lines[index]))
            continue;
        if (auto row = parseRow(lines[index])) {
            if (rows.isEmpty() && index > 0 && !isPassedOver(lines[index - 1]) &&
                isDamagedRow(lines[index - 1].left(200), *row))
                refuseText(index - 1);
            row->line = index + 1;
            rows << *row;
        } else if (!rows.isEmpty()) {
            refuseText(index);
        } else if (!firstText) {
            firstText = index + 1;
        }
    }
    if (rows.isEmpty() && firstText)
        throw Error(path, *firstText, Text::tr("no row starts with a time, so this is not a list of labels"));
    return rows;
}

} // namespace chordline
