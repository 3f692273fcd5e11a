#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "core/language/adaptive_model.h"
#include "core/training/labelled_songs.h"

namespace chordline::cli {
namespace {

ExitStatus runNgram(const Call& call) {
    NgramTrial trial;
    trial.scheme = Scheme(call.choice("scheme", {u"majmin"_qs, u"shorthand"_qs, u"harte"_qs}).value_or(0));
    trial.relative = call.has("relative");
    trial.smoothing = Smoothing(call.choice("smoothing", smoothingNames()).value_or(int(trial.smoothing)));
    if (const auto order = call.number("order", 1, 200))
        trial.lowestOrder = trial.highestOrder = int(*order);
    else if (trial.smoothing == Smoothing::Adaptive)
        trial.highestOrder = AdaptiveModel::fullOrder;
    const auto songs = loadLabelledSongs({readCorpus(call.arguments().first())});
    const QJsonObject result = crossValidateNgrams(songs, trial, terminalProgress(Text::tr("Cross-validating"))).json();
    if (call.has("json"))
        call.write(result);
    else
        call.write(figureTable(result));
    return Done;
}

} // namespace

Command ngramCommand() {
    return {u"ngram"_qs,
            u"CORPUS"_qs,
            Text::tr("Cross-validate a model of chord sequences, album by album."),
            {{u"scheme"_qs, Text::tr("majmin, shorthand or harte."), u"S"_qs},
             {u"relative"_qs, Text::tr("Count roots from each song's first key.")},
             {u"smoothing"_qs, Text::tr("One of %1.").arg(smoothingNames().join(u", ")), u"S"_qs},
             {u"order"_qs, Text::tr("The N of the N-grams. The default is the best."), u"N"_qs},
             jsonOption()},
            runNgram};
}

} // namespace chordline::cli
