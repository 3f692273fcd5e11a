#include "app/cli/commands.h"
#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/formats/lab.h"
#include "core/formats/model_file.h"
#include "core/support/files.h"
#include "core/training/training.h"

#include <QDir>

namespace chordline::cli {
namespace {

QStringList listedFiles(const QString& list) {
    QStringList paths;
    for (const QString& line : readLines(list))
        if (!line.trimmed().isEmpty())
            paths << line.trimmed();
    return paths;
}

QString scratchModel(const Call& call) {
    return QDir(call.arguments().at(1)).filePath(u"chordline.model"_qs);
}

ExitStatus runTraining(const Call& call) {
    auto recipe = Recipe::named(call.has("recipe") ? call.text("recipe") : u"ew1"_qs);
    if (!recipe)
        throw UsageError(Text::tr("there is no recipe called “%1”").arg(call.text("recipe")));
    Corpus corpus{call.arguments().first(), {}};
    for (const QString& path : listedFiles(corpus.path)) {
        Track& track = corpus.tracks.emplace_back();
        track.id = track.source = path;
        track.labels = path + u".txt"_qs;
    }
    recipe->cacheFolder = call.arguments().at(1);
    QDir().mkpath(recipe->cacheFolder);
    const std::vector<SongSet> songs =
        loadTrainingSongs({corpus}, *recipe, terminalProgress(Text::tr("Reading songs")));
    call.writeTo(scratchModel(call), modelFileBytes(train(songs, *recipe, terminalProgress(Text::tr("Training")))));
    return Done;
}

ExitStatus runTest(const Call& call) {
    const Model model =
        loadModel(call.has("model") ? call.text("model")
                                    : (QFile::exists(scratchModel(call)) ? scratchModel(call) : u"default"_qs));
    const QStringList paths = listedFiles(call.arguments().first());
    const QDir results(call.arguments().at(2));
    results.mkpath(u"."_qs);
    return forEachFile(paths, [&](const QString& path) {
        const QString result = results.filePath(QFileInfo(path).fileName() + u".txt"_qs);
        if (isSameFile(result, path + u".txt"_qs))
            throw Error(result, Text::tr("it is one of the inputs, so it is not replaced"));
        call.writeTo(result, labText(analyse(Source::load(path), model).chords));
    });
}

} // namespace

Command mirexTrainCommand() {
    return {u"mirex-train"_qs,
            u"LIST SCRATCH"_qs,
            Text::tr("MIREX's training call: a.wav has its labels in a.wav.txt."),
            {{u"recipe"_qs, Text::tr("As for train. The default is ew1."), u"R"_qs}},
            runTraining};
}

Command mirexTestCommand() {
    return {u"mirex-test"_qs,
            u"LIST SCRATCH RESULTS"_qs,
            Text::tr("MIREX's test call, with the model trained in SCRATCH."),
            {{u"model"_qs, Text::tr("Use this model instead."), u"MODEL"_qs}},
            runTest};
}

} // namespace chordline::cli
