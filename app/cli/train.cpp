#include "app/cli/commands.h"
#include "app/cli/score_report.h"
#include "core/analysis/models.h"
#include "core/formats/model_file.h"
#include "core/language/chord_language.h"
#include "core/training/cross_validation.h"
#include "core/training/feature_cache.h"
#include "core/training/labelled_songs.h"
#include "core/training/training.h"

#include <QFile>
#include <QFileInfo>

namespace chordline::cli {
namespace {

QStringList recipeNames() {
    QStringList names;
    for (const Recipe& recipe : Recipe::all())
        names << recipe.name;
    return names;
}

void setSteps(const Call& call, Recipe& recipe) {
    const QMap<QString, bool*> steps{
        {u"tuning"_qs, &recipe.tuningFixes},      {u"whitening"_qs, &recipe.whitened},
        {u"quad"_qs, &recipe.features.quadratic}, {u"prev"_qs, &recipe.features.previous},
        {u"bass"_qs, &recipe.features.bass},      {u"transpositions"_qs, &recipe.transpositions}};
    for (const bool wanted : {true, false}) {
        for (const QString& name : call.text(wanted ? "with" : "without").split(u',', Qt::SkipEmptyParts)) {
            if (!steps.contains(name))
                throw UsageError(Text::tr("--with and --without take any of: %1").arg(steps.keys().join(u", ")));
            *steps[name] = wanted;
        }
    }
}

Recipe recipeOf(const Call& call) {
    const auto index = call.choice("recipe", recipeNames());
    Recipe recipe = Recipe::all()[index.value_or(recipeNames().indexOf(u"network"))];
    if (call.has("from")) {
        const Recipe tuning = Recipe::fineTuning(loadModel(call.text("from")));
        if (index && recipe.kind != tuning.kind)
            throw UsageError(Text::tr("--from goes with the recipe %1").arg(tuning.name));
        recipe = tuning;
    }
    if (call.has("max-beats") && !recipe.blocks.isEmpty())
        throw UsageError(Text::tr("--max-beats goes with the papers' recipes, not with a network"));
    setSteps(call, recipe);
    recipe.cacheFolder = call.has("no-cache") ? QString() : featureCacheFolder();
    recipe.maxBeats = call.count("max-beats");
    recipe.cost = call.number("cost", 1e-3, 1e6).value_or(recipe.cost);
    recipe.schedule.steps = call.count("steps").value_or(recipe.schedule.steps);
    recipe.schedule.seed = call.count("seed", 0).value_or(recipe.schedule.seed);
    recipe.schedule.peakRate = float(call.number("rate", 0, 1).value_or(recipe.schedule.peakRate));
    return recipe;
}

ExitStatus runTrain(const Call& call) {
    if (!call.has("output") && !call.has("cross-validate"))
        throw UsageError(Text::tr("train needs -o MODEL, or --cross-validate"));
    const bool language = call.text("recipe") == u"language" && !call.has("cross-validate");
    Recipe recipe = language ? Recipe() : recipeOf(call);
    QList<Corpus> corpora;
    for (const QString& path : call.arguments()) {
        const Corpus corpus = readCorpus(path);
        corpora << (call.has("split")               ? corpus.split(call.text("split"))
                    : corpus.hasColumn(u"split"_qs) ? corpus.split(u"train"_qs)
                                                    : corpus);
    }
    if (call.has("cross-validate"))
        return reportResults(call, crossValidate(corpora, recipe, terminalProgress(Text::tr("Cross-validating"))));
    if (!QFileInfo(QFileInfo(call.text("output")).absolutePath()).isWritable())
        throw Error(call.text("output"), Text::tr("its folder does not exist or cannot be written to"));
    if (language) {
        call.write(modelFileBytes(trainLanguage(loadLabelledSongs(corpora), terminalProgress(Text::tr("Training")))));
        return Done;
    }
    const std::vector<SongSet> songs = loadTrainingSongs(corpora, recipe, terminalProgress(Text::tr("Reading songs")));
    recipe.schedule.checkpoint = call.text("output") + u".checkpoint"_qs;
    if (call.has("log"))
        recipe.schedule.onStep = [](int step, double loss) { std::fprintf(stderr, "%d\t%.4f\n", step, loss); };
    cancelOnInterrupt();
    call.write(modelFileBytes(train(songs, recipe, terminalProgress(Text::tr("Training")))));
    QFile::remove(recipe.schedule.checkpoint);
    return Done;
}

} // namespace

Command trainCommand() {
    return {
        u"train"_qs,
        u"CORPUS..."_qs,
        Text::tr("Train a model on labelled songs."),
        {{u"recipe"_qs, Text::tr("One of %1, or language. The default is network.").arg(recipeNames().join(u", ")),
          u"R"_qs},
         {u"from"_qs, Text::tr("Fine-tune this network."), u"MODEL"_qs},
         {u"split"_qs, Text::tr("The splits to learn from, or all. The default is train."), u"S"_qs},
         {u"max-beats"_qs, Text::tr("Use only the first beats of each song."), u"N"_qs},
         {u"with"_qs, Text::tr("Add any of tuning, whitening, quad, prev, bass and transpositions, joined by commas."),
          u"STEPS"_qs},
         {u"without"_qs, Text::tr("Leave out any of those."), u"STEPS"_qs},
         {u"no-cache"_qs, Text::tr("Do not keep the features of recordings for the next run.")},
         {u"cost"_qs, Text::tr("The structured SVM's C."), u"C"_qs},
         {u"steps"_qs, Text::tr("How long a network trains."), u"N"_qs},
         {u"rate"_qs, Text::tr("A network's peak learning rate."), u"R"_qs},
         {u"seed"_qs, Text::tr("The same seed gives the same model."), u"N"_qs},
         {u"log"_qs, Text::tr("Print each step's loss on standard error.")},
         {u"cross-validate"_qs, Text::tr("Score the recipe over the manifest's folds instead of saving a model.")},
         jsonOption()},
        runTrain};
}

} // namespace chordline::cli
