#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "core/reports/corpus_report.h"

#include <QDir>

namespace chordline::cli {
namespace {

ExitStatus runEvaluate(const Call& call) {
    if (call.has("model") && call.has("estimates"))
        throw UsageError(Text::tr("give either --model or --estimates"));
    const EvaluationOptions options{optionsOf(call), call.has("report")};
    Corpus corpus = readCorpus(call.arguments().first());
    if (call.has("split"))
        corpus = corpus.split(call.text("split"));
    const Progress progress = terminalProgress(Text::tr("Analysing"));
    const auto results = call.has("estimates") ? evaluateEstimates(corpus, call.text("estimates"), options, progress)
                                               : evaluateModel(corpus, modelOf(call), options, progress);
    const QString name = QDir(call.text("estimates") + call.text("model")).dirName();
    if (call.has("report"))
        call.writeTo(call.text("report"),
                     corpusReport(call.text("report"), {{name == u"." ? u"Chordline"_qs : name, results}}));
    return reportResults(call, results);
}

} // namespace

Command evaluateCommand() {
    return {u"evaluate"_qs,
            u"CORPUS"_qs,
            Text::tr("Score a model, or another system's labels, on a corpus."),
            {modelOption(),
             vocabularyOption(),
             languageOption(),
             {u"report"_qs, Text::tr("Also write a report: .html, .csv or .json."), u"FILE"_qs},
             {u"estimates"_qs, Text::tr("Score the label files in this folder."), u"DIR"_qs},
             {u"split"_qs, Text::tr("Only the songs of this split."), u"S"_qs},
             jsonOption()},
            runEvaluate};
}

} // namespace chordline::cli
