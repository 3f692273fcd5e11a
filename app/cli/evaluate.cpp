#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "app/cli/score_report.h"

namespace chordline::cli {
namespace {

ExitStatus runEvaluate(const Call& call) {
    if (call.has("model") && call.has("estimates"))
        throw UsageError(Text::tr("give either --model or --estimates"));
    const Vocabulary vocabulary = vocabularyOf(call);
    Corpus corpus = readCorpus(call.arguments().first());
    if (call.has("split"))
        corpus = corpus.split(call.text("split"));
    if (call.has("estimates"))
        return reportResults(call, evaluateEstimates(corpus, call.text("estimates")));
    return reportResults(call,
                         evaluateModel(corpus, modelOf(call), vocabulary, terminalProgress(Text::tr("Analysing"))));
}

} // namespace

Command evaluateCommand() {
    return {u"evaluate"_qs,
            u"CORPUS"_qs,
            Text::tr("Score a model, or another system's labels, on a corpus."),
            {modelOption(),
             vocabularyOption(),
             {u"estimates"_qs, Text::tr("Score the label files in this folder."), u"DIR"_qs},
             {u"split"_qs, Text::tr("Only the songs of this split."), u"S"_qs},
             jsonOption()},
            runEvaluate};
}

} // namespace chordline::cli
