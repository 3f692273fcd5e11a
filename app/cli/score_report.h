#pragma once

#include "app/cli/call.h"
#include "core/analysis/evaluation.h"

namespace chordline::cli {

QCommandLineOption jsonOption();
/// One score a line, in per cent.
QByteArray scoreTable(const QJsonObject& scores);
/// One figure a line, as it is.
QByteArray figureTable(const QJsonObject& figures);

/// Writes the results as JSON or as a table, and names each song that failed on standard error.
ExitStatus reportResults(const Call& call, const std::vector<TrackResult>& results);
/// Does only the last of that.
ExitStatus reportFailures(const std::vector<TrackResult>& results);

} // namespace chordline::cli
