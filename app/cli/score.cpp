#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "core/formats/label_formats.h"

#include <QFileInfo>

namespace chordline::cli {
namespace {

ExitStatus runScore(const Call& call) {
    const QString reference = call.arguments().at(0);
    const QString estimate = call.arguments().at(1);
    QJsonObject scores;
    ExitStatus status = Done;
    if (QFileInfo(reference).isDir()) {
        const std::vector<TrackResult> results = evaluateEstimates(referencesIn(reference), estimate);
        status = reportFailures(results);
        // The pooled scores stand at the top, as they do for two files, beside "overall" and "tracks".
        const QJsonObject details = resultsJson(results);
        scores = details[u"overall"].toObject();
        for (auto entry = details.begin(); entry != details.end(); ++entry)
            scores.insert(entry.key(), entry.value());
    } else {
        const Segments truth = readLabels(reference);
        scores = ChordScores(truth, readLabels(estimate)).json();
    }
    if (call.has("json"))
        call.write(scores);
    else
        call.write(scoreTable(scores));
    return status;
}

} // namespace

Command scoreCommand() {
    return {u"score"_qs,
            u"REFERENCE ESTIMATE"_qs,
            Text::tr("Compare two label files, or two folders of them."),
            {jsonOption()},
            runScore};
}

} // namespace chordline::cli
