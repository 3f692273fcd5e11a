#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/formats/file_kinds.h"
#include "core/formats/lab.h"
#include "core/support/parallel.h"

#include <QDir>

namespace chordline::cli {
namespace {

QByteArray recognised(const Call& call, const Analysis& analysis) {
    return labText(call.has("fixed") ? chordsAround(readLab(call.text("fixed")), analysis, vocabularyOf(call))
                                     : analysis.chords);
}

ExitStatus recogniseIntoFolder(const Call& call, const Analyser& analyser) {
    const QStringList sources = call.arguments();
    const QDir folder(call.text("out-dir"));
    if (!folder.mkpath(u"."_qs))
        throw Error(folder.path(), Text::tr("this folder could not be made"));
    QHash<QString, QString> owners;
    for (auto source = sources.rbegin(); source != sources.rend(); ++source)
        owners[sourceName(*source)] = *source;
    std::atomic<ExitStatus> status = Done;
    const auto recogniseOne = [&](int index) {
        const QString name = sourceName(sources[index]);
        try {
            if (owners.value(name) != sources[index])
                throw Error(sources[index], Text::tr("its result would replace that of %1").arg(owners.value(name)));
            call.writeTo(folder.filePath(name + u".lab"_qs), recognised(call, analyser(sources[index], {})));
        } catch (const Error& error) {
            printError(error.message());
            status = BadInput;
        }
    };
    parallelFor(int(sources.size()), recogniseOne, terminalProgress(Text::tr("Analysing")));
    return status;
}

ExitStatus runRecognise(const Call& call) {
    call.choice("format", {u"lab"_qs});
    if (call.has("out-dir") && call.has("output"))
        throw UsageError(Text::tr("give either -o or --out-dir"));
    if (call.has("fixed") && call.arguments().size() > 1)
        throw UsageError(Text::tr("--fixed goes with one source"));
    if (call.has("out-dir"))
        return recogniseIntoFolder(call, Analyser(call));
    if (call.arguments().size() > 1)
        throw UsageError(Text::tr("several sources need --out-dir"));
    call.write(recognised(call, Analyser::run(call)));
    return Done;
}

} // namespace

Command recogniseCommand() {
    return {u"recognise"_qs,
            u"SOURCE..."_qs,
            Text::tr("Write the chords of recordings or feature files."),
            {{u"out-dir"_qs, Text::tr("Write a .lab file for each source here."), u"DIR"_qs},
             modelOption(),
             vocabularyOption(),
             tuningOption(),
             {u"fixed"_qs, Text::tr("Keep these labels, and learn the rest of the song from them."), u"LABELS"_qs},
             {u"format"_qs, Text::tr("The format of the result: lab."), u"F"_qs}},
            runRecognise};
}

} // namespace chordline::cli
