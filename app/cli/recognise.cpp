#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "app/cli/label_output.h"
#include "core/formats/lab.h"
#include "core/formats/label_formats.h"
#include "core/support/file_kinds.h"
#include "core/support/parallel.h"

#include <QDir>

#include <ranges>

namespace chordline::cli {
namespace {

QByteArray recognised(const Call& call, const QString& source, const Analysis& analysis) {
    const Segments chords = call.has("fixed")
                                ? chordsAround(readLabels(call.text("fixed")), analysis, vocabularyOf(call))
                                : analysis.chords;
    return formatOf(call).bytes({{{u"Chordline"_qs, chords}},
                                 analysis.grid.value_or(BeatGrid()),
                                 analysis.keys,
                                 analysis.sections,
                                 sourceName(source),
                                 analysis.duration});
}

ExitStatus recogniseIntoFolder(const Call& call, const Analyser& analyser) {
    const QStringList sources = call.arguments();
    const QDir folder(call.text("out-dir"));
    if (!folder.mkpath(u"."_qs))
        throw Error(folder.path(), Text::tr("this folder could not be made"));
    QHash<QString, QString> owners;
    for (const QString& source : std::views::reverse(sources))
        owners[sourceName(source)] = source;
    return forEachFile(sources, [&](const QString& source) {
        const QString name = sourceName(source);
        if (owners.value(name) != source)
            throw Error(source, Text::tr("its result would replace that of %1").arg(owners.value(name)));
        const QString path = folder.filePath(name + u'.' + formatOf(call).suffix);
        if (!call.has("resume") || !QFile::exists(path))
            call.writeTo(path, recognised(call, source, analyser(source, {})));
    });
}

ExitStatus runRecognise(const Call& call) {
    formatOf(call);
    if (call.has("out-dir") && call.has("output"))
        throw UsageError(Text::tr("give either -o or --out-dir"));
    if (call.has("fixed") && call.arguments().size() > 1)
        throw UsageError(Text::tr("--fixed goes with one source"));
    if (call.has("out-dir"))
        return recogniseIntoFolder(call, Analyser(call));
    if (call.arguments().size() > 1)
        throw UsageError(Text::tr("several sources need --out-dir"));
    call.write(recognised(call, call.arguments().first(), Analyser::run(call)));
    return Done;
}

} // namespace

Command recogniseCommand() {
    return {u"recognise"_qs,
            u"SOURCE..."_qs,
            Text::tr("Write the chords of recordings or feature files."),
            {{u"out-dir"_qs, Text::tr("Write a file for each source here."), u"DIR"_qs},
             modelOption(),
             vocabularyOption(),
             languageOption(),
             tuningOption(),
             {u"fixed"_qs, Text::tr("Keep these labels, and learn the rest of the song from them."), u"LABELS"_qs},
             formatOption(),
             {u"resume"_qs, Text::tr("Pass over sources whose result is in --out-dir already.")}},
            runRecognise};
}

} // namespace chordline::cli
