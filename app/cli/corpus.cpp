#include "app/cli/commands.h"
#include "core/formats/pairing.h"

#include <algorithm>

namespace chordline::cli {
namespace {

ExitStatus runCorpus(const Call& call) {
    const Corpus corpus = pairFolders(call.arguments());
    if (corpus.tracks.isEmpty())
        throw Error(corpus.path, Text::tr("it holds no songs"));
    const bool hasSources =
        std::ranges::any_of(corpus.tracks, [](const Track& track) { return !track.source.isEmpty(); });
    for (const Track& track : corpus.tracks) {
        if (track.labels.isEmpty())
            printError(Error(track.source, Text::tr("no labels were found for it")).message());
        else if (track.source.isEmpty() && hasSources)
            printError(Error(track.labels, Text::tr("no recording was found for it")).message());
    }
    call.write(manifestText(corpus, call.has("output") ? call.text("output") : u"corpus.tsv"_qs));
    return Done;
}

} // namespace

Command corpusCommand() {
    return {u"corpus"_qs, u"FOLDER..."_qs, Text::tr("Pair recordings with their labels in a manifest."), {}, runCorpus};
}

} // namespace chordline::cli
