#pragma once

#include <QStringList>

#include <optional>

// Rows of text as people and spreadsheets write them.
namespace chordline {

/// Splits at a separator, honouring double quotes, and trims each field. A space stands for any run of blanks.
QStringList splitFields(QStringView line, QChar separator);

/// With a decimal point or comma, in any locale.
std::optional<double> parseNumber(QStringView text);
/// A number of seconds, or minutes:seconds, or hours:minutes:seconds.
std::optional<double> parseSeconds(QStringView text);

/// A line that starts with a time.
struct TimedRow {
    int line = 0;
    /// The numbers at its start.
    QList<double> numbers;
    /// The fields after them.
    QStringList words;
};

/// Reads rows separated by tabs, semicolons, spaces, commas or bars. Blank rows and comments are passed over, and so
/// are titles and headers above the first row. Throws Error, naming the line, for any other text.
QList<TimedRow> readTimedRows(const QString& path);

} // namespace chordline
