#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/formats/beat_list.h"

namespace chordline::cli {
namespace {

ExitStatus runBeats(const Call& call) {
    const auto grid = Analyser::run(call).grid;
    if (!grid)
        printError(Text::tr("beats cannot be known from NNLS chroma, so none are listed"));
    call.write(beatListText(grid.value_or(BeatGrid())));
    return Done;
}

} // namespace

Command beatsCommand() {
    return {u"beats"_qs,
            u"SOURCE"_qs,
            Text::tr("List each beat's time and its place in the bar."),
            {modelOption()},
            runBeats};
}

} // namespace chordline::cli
