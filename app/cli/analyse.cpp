#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/analysis/analysis_json.h"

namespace chordline::cli {
namespace {

ExitStatus runAnalyse(const Call& call) {
    call.write(analysisJson(Analyser::run(call), vocabularyOf(call)));
    return Done;
}

} // namespace

Command analyseCommand() {
    return {u"analyse"_qs,
            u"SOURCE"_qs,
            Text::tr("Describe tuning, key, tempo, beats, chords and sections as JSON."),
            {modelOption(),
             vocabularyOption(),
             languageOption(),
             tuningOption(),
             {u"json"_qs, Text::tr("The result is always JSON.")}},
            runAnalyse};
}

} // namespace chordline::cli
