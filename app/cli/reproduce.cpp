#include "app/cli/commands.h"
#include "core/reports/papers.h"

#include <QDir>

namespace chordline::cli {
namespace {

ExitStatus runReproduce(const Call& call) {
    const QString paper = call.arguments().at(0);
    if (paper != u"ellis" && paper != u"scholz")
        throw UsageError(Text::tr("the paper is ellis or scholz"));
    const Corpus corpus = readCorpus(call.arguments().at(1));
    const Reproduction result = (paper == u"ellis" ? reproduceEllisWeller : reproduceScholz)(
        corpus, terminalProgress(Text::tr("Cross-validating")));
    call.write(result.tables.toUtf8());
    const QDir folder(call.text("figures"));
    folder.mkpath(u"."_qs);
    for (const auto& [name, plot] : result.figures)
        call.writeTo(folder.filePath(name), plot.svg());
    return Done;
}

} // namespace

Command reproduceCommand() {
    return {u"reproduce"_qs,
            u"ellis|scholz CORPUS"_qs,
            Text::tr("Run a paper's experiments, and draw its figure."),
            {{u"figures"_qs, Text::tr("The folder for the SVG files. The default is the current one."), u"DIR"_qs}},
            runReproduce};
}

} // namespace chordline::cli
