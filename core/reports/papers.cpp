#include "core/reports/papers.h"

#include "core/formats/feature_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/training/cross_validation.h"
#include "core/training/labelled_songs.h"

#include <QDir>
#include <QElapsedTimer>

namespace chordline {
namespace {

QString tableRow(const QStringList& cells) {
    return u"| "_qs + cells.join(u" | ") + u" |\n"_qs;
}

QString tableHead(const QStringList& titles) {
    return tableRow(titles) + u"|---"_qs.repeated(titles.size()) + u"|\n"_qs;
}

QString figure(double value, int decimals) {
    return std::isfinite(value) ? QString::number(value, 'f', decimals) : u"∞"_qs;
}

struct Trial {
    double accuracy;
    double seconds;
};

Trial runTrial(const Corpus& corpus, const Recipe& recipe, const Progress& progress) {
    QElapsedTimer clock;
    clock.start();
    const auto results = crossValidate({corpus}, recipe, progress);
    return {100 * resultsJson(results)[u"overall"].toObject()[u"ellis"].toDouble(), double(clock.elapsed()) / 1000};
}

/// That manifest has the overrides built into its features, so the baseline takes them out again.
Corpus unwhitenedFor(const Recipe& recipe, const Corpus& whitened) {
    const QDir folder = QFileInfo(whitened.path).isDir() ? QDir(whitened.path) : QFileInfo(whitened.path).dir();
    Corpus corpus = readCorpus(folder.filePath(u"corpus-unwhitened.tsv"_qs));
    for (Track& track : corpus.tracks)
        for (const Track& original : whitened.tracks)
            if (!recipe.tuningFixes && track.tuningCents && original.id == track.id)
                track.tuningCents = original.estimatedCents;
    return corpus;
}

} // namespace

Reproduction reproduceEllisWeller(const Corpus& corpus, const Progress& progress) {
    const std::array published{67.7, 68.6, 71.6, 72.5, 73.2, 76.0, 77.6, 74.9};
    const std::array beatLimits{50, 100, 200, 300, 500, 1000, 2000};
    double done = 0;
    const auto next = [&] {
        const double from = std::exchange(done, done + 1.0 / (published.size() + beatLimits.size()));
        return progress.part(from, done);
    };
    QString tables = tableHead({u"Recipe"_qs, u"Dimensions"_qs, u"Four folds, s"_qs, u"Accuracy, %"_qs, u"Paper"_qs});
    for (std::size_t row = 0; row < published.size(); ++row) {
        Recipe recipe = Recipe::all()[row];
        const bool storedWhitened = !recipe.whitened && isFeatureFile(corpus.tracks.first().source);
        const Corpus songs = storedWhitened ? unwhitenedFor(recipe, corpus) : corpus;
        recipe.tuningFixes = recipe.tuningFixes || storedWhitened;
        const auto [accuracy, seconds] = runTrial(songs, recipe, next());
        tables += tableRow({u'`' + recipe.name + u'`', QString::number(recipe.features.size()), figure(seconds, 1),
                            figure(accuracy, 1), figure(published[row], 1)});
    }

    Plot accuracies{u"Most beats a track"_qs, u"Accuracy, %"_qs, {{{}, Plot::Mark::Line, {}}}};
    Plot times{accuracies.xTitle, u"Time for four folds, s"_qs, accuracies.series};
    tables += u'\n' + tableHead({accuracies.xTitle, u"Four folds, s"_qs, u"Accuracy of `ew2`, %"_qs});
    for (const int limit : beatLimits) {
        Recipe recipe = Recipe::named(u"ew2"_qs).value_or(Recipe());
        recipe.maxBeats = limit;
        const auto [accuracy, seconds] = runTrial(corpus, recipe, next());
        tables += tableRow({QString::number(limit), figure(seconds, 1), figure(accuracy, 1)});
        accuracies.series[0].points << QPointF(limit, accuracy);
        times.series[0].points << QPointF(limit, seconds);
    }
    return {tables, {{u"beats-accuracy.svg"_qs, accuracies}, {u"beats-time.svg"_qs, times}}};
}

Reproduction reproduceScholz(const Corpus& corpus, const Progress& progress) {
    const std::array published{3.1925, 2.5463, 4.2049, 3.4908, 5.1450, 4.3028};
    const QStringList schemes{u"major/minor"_qs, u"shorthand"_qs, u"Harte"_qs};
    const std::vector<LabelledSong> songs = loadLabelledSongs({corpus});
    QString tables = tableHead(
        {u"Scheme"_qs, u"Symbols"_qs, u"Order"_qs, u"Chosen on the test folds"_qs, u"Nested"_qs, u"Paper"_qs});
    QList<Perplexities> compared;
    for (int row = 0; row < 6; ++row) {
        const NgramTrial trial{Scheme(row / 2), row % 2 == 1, Smoothing::JelinekMercer, 1, row < 2 ? 5 : 3};
        const Perplexities result = crossValidateNgrams(songs, trial, progress.part(row / 7.0, (row + 1) / 7.0));
        tables += tableRow({schemes[row / 2] + (trial.relative ? u", relative"_qs : u", absolute"_qs),
                            QString::number(result.dictionarySize), QString::number(result.settings.order),
                            figure(result.test, 3), figure(result.testNested, 3), figure(published[row], 3)});
        if (row == 1)
            compared << result;
    }
    // Without smoothing every order above 1 is infinitely perplexed, so it is shown at the order of additive smoothing.
    compared.prepend(
        crossValidateNgrams(songs, {Scheme::MajorMinor, true, Smoothing::Additive, 1, 5}, progress.silent()));
    const int order = compared.first().settings.order;
    compared.prepend(
        crossValidateNgrams(songs, {Scheme::MajorMinor, true, Smoothing::None, order, order}, progress.silent()));
    tables += u'\n' + tableHead({u"Major/minor, relative"_qs, u"Order"_qs, u"Train"_qs, u"Test"_qs, u"Test, seen"_qs,
                                 u"Test, unseen"_qs});
    for (const Perplexities& result : compared)
        tables += tableRow({smoothingNames()[int(result.settings.smoothing)], QString::number(result.settings.order),
                            figure(result.train, 2), figure(result.test, 2), figure(result.testSeen, 2),
                            figure(result.testUnseen, 2)});
    return {tables, {{u"perplexities.svg"_qs, perplexityPlot(compared)}}};
}

Plot perplexityPlot(const QList<Perplexities>& results) {
    const QStringList smoothings{Text::tr("None"), Text::tr("Additive"), Text::tr("Jelinek-Mercer"),
                                 Text::tr("Kneser-Ney"), Text::tr("Adaptive")};
    Plot plot{Text::tr("Smoothing (a missing bar is infinite)"), Text::tr("Bits a chord")};
    for (const QString& name : {Text::tr("train"), Text::tr("test"), Text::tr("test, seen"), Text::tr("test, unseen")})
        plot.series << Plot::Series{name, Plot::Mark::Bars, {}};
    for (const Perplexities& result : results) {
        int series = 0;
        for (const double bits : {result.train, result.test, result.testSeen, result.testUnseen})
            plot.series[series++].points << QPointF(double(plot.categories.size()), std::isfinite(bits) ? bits : 0);
        plot.categories << smoothings[int(result.settings.smoothing)];
    }
    return plot;
}

} // namespace chordline
