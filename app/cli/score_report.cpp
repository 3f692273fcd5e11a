#include "app/cli/score_report.h"

namespace chordline::cli {

QCommandLineOption jsonOption() {
    return {u"json"_qs, Text::tr("Print JSON, with scores as fractions from 0 to 1.")};
}

QByteArray scoreTable(const QJsonObject& scores) {
    QString table;
    for (auto score = scores.begin(); score != scores.end(); ++score)
        if (score->isDouble())
            table += u"%1%2\n"_qs.arg(score.key(), -14).arg(100 * score->toDouble(), 6, 'f', 1);
    return table.toUtf8();
}

QByteArray figureTable(const QJsonObject& figures) {
    QString table;
    for (auto figure = figures.begin(); figure != figures.end(); ++figure)
        if (!figure->isArray())
            table += figure.key().leftJustified(14) +
                     (figure->isDouble() ? QString::number(figure->toDouble(), 'g', 5) : u"-"_qs) + u'\n';
    return table.toUtf8();
}

ExitStatus reportResults(const Call& call, const std::vector<TrackResult>& results) {
    const ExitStatus status = reportFailures(results);
    const QJsonObject json = resultsJson(results);
    if (call.has("json"))
        call.write(json);
    else
        call.write(scoreTable(json[u"overall"].toObject()));
    return status;
}

ExitStatus reportFailures(const std::vector<TrackResult>& results) {
    ExitStatus status = Done;
    for (const TrackResult& result : results) {
        if (!result.error.isEmpty()) {
            printError(Error(result.id, result.error).message());
            status = BadInput;
        }
    }
    return status;
}

} // namespace chordline::cli
