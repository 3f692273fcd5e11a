#include "core/training/retraining.h"

#include "core/language/chord_language.h"
#include "core/support/error.h"
#include "core/training/labelled_songs.h"
#include "core/training/training.h"

namespace chordline {

HeldOut holdOut(const Corpus& corpus) {
    constexpr int fewestSongs = 3;
    if (corpus.tracks.size() < fewestSongs)
        throw Error(Text::tr("%1 songs are too few: training needs at least %2, so that one can be held out")
                        .arg(corpus.tracks.size())
                        .arg(fewestSongs));
    QStringList splits;
    QStringList albums;
    for (const Track& track : corpus.tracks) {
        splits << track[u"split"_qs].toLower();
        albums << track[u"album"_qs];
    }
    if (splits.contains(u"train") && splits.contains(u"dev"))
        return {corpus.split(u"train"_qs), corpus.split(u"dev"_qs)};
    albums.removeDuplicates();
    const bool byAlbum = albums.size() >= fewestSongs && !albums.contains(QString());
    HeldOut parts{{corpus.path, {}}, {corpus.path, {}}};
    for (qsizetype index = 0; index < corpus.tracks.size(); ++index) {
        const qsizetype group = byAlbum ? albums.indexOf(corpus.tracks[index][u"album"_qs]) : index;
        (group % 5 == 2 ? parts.judged : parts.learned).tracks << corpus.tracks[index];
    }
    return parts;
}

Retraining retrain(const Corpus& corpus, const Recipe& recipe, const std::optional<Model>& current,
                   const Progress& progress) {
    const auto [learned, judged] = holdOut(corpus);
    std::vector<SongSet> songs = loadTrainingSongs({learned, judged}, recipe, progress.part(0, 0.05));
    songs.pop_back();
    Retraining result{train(songs, recipe, progress.part(0.05, 0.94))};
    result.current = evaluateModel(judged, current, {}, progress.part(0.94, 0.97));
    result.trained = evaluateModel(judged, result.model, {}, progress.part(0.97, 1));
    return result;
}

Retraining retrainLanguage(const Corpus& corpus, const Progress& progress) {
    const std::vector<LabelledSong> songs = loadLabelledSongs({corpus});
    Retraining result;
    double done = 0;
    for (const Smoothing smoothing :
         {Smoothing::Additive, Smoothing::JelinekMercer, Smoothing::KneserNey, Smoothing::Adaptive}) {
        const bool adaptive = smoothing == Smoothing::Adaptive;
        const double from = std::exchange(done, done + (adaptive ? 0.6 : 0.1));
        result.perplexities << crossValidateNgrams(
            songs, {Scheme::Shorthand, true, smoothing, 1, adaptive ? AdaptiveModel::fullOrder : 4},
            progress.part(from, done));
    }
    result.model = trainLanguage(songs, progress.part(done, 1));
    return result;
}

} // namespace chordline
