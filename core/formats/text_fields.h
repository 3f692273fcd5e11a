#pragma once

#include <QStringList>

#include <functional>
#include <optional>

// Rows of text as people and spreadsheets write them.
namespace chordline {

/// Splits at a separator, honouring double quotes, and trims each field. A space stands for any run of blanks.
QStringList splitFields(QStringView line, QChar separator);

/// In double quotes if it holds the separator, a quote or a line end.
QString quotedField(QString field, QChar separator);

/// The same, with an apostrophe before text that a spreadsheet would take for a formula.
QString spreadsheetField(const QString& field, QChar separator);
QString withoutFormulaGuard(const QString& field);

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
/// are titles and headers above the first row. Any other text goes to `refuse`, with its line and the cause.
QList<TimedRow> readTimedRows(const QString& path, const std::function<void(int, const QString&)>& refuse);

} // namespace chordline
