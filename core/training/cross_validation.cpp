#include "core/training/cross_validation.h"

#include "core/support/error.h"
#include "core/support/parallel.h"
#include "core/training/training.h"

namespace chordline {

std::vector<TrackResult> crossValidate(const QList<Corpus>& corpora, const Recipe& recipe, const Progress& progress) {
    const QString column = u"fold"_qs;
    QStringList folds;
    for (const Corpus& corpus : corpora)
        for (const Track& track : corpus.tracks)
            if (!track[column].isEmpty() && !folds.contains(track[column]))
                folds << track[column];
    if (folds.size() < 2)
        throw Error(corpora.first().path, Text::tr("cross-validation needs a fold column with at least two values"));

    const std::vector<SongSet> songs = loadTrainingSongs(corpora, recipe, progress.part(0, 0.1));
    std::vector<std::vector<TrackResult>> byFold(folds.size());
    const auto validate = [&](int fold) {
        std::vector<SongSet> kept(songs.size());
        Corpus heldOut;
        for (int corpus = 0; corpus < corpora.size(); ++corpus) {
            for (int index = 0; index < corpora[corpus].tracks.size(); ++index) {
                Track track = corpora[corpus].tracks[index];
                if (!recipe.tuningFixes)
                    track.tuningCents.reset();
                if (track[column] == folds.at(fold))
                    heldOut.tracks << track;
                else
                    kept[corpus].push_back(songs[corpus][index]);
            }
        }
        std::erase_if(kept, [](const SongSet& set) { return set.empty(); });
        byFold[fold] = evaluateModel(heldOut, train(kept, recipe, progress.silent()),
                                     {{Vocabulary::Full, {}, u"none"_qs}}, progress.silent());
    };
    parallelFor(int(folds.size()), validate, progress.part(0.1, 1));

    std::vector<TrackResult> results;
    for (const std::vector<TrackResult>& part : byFold)
        results.insert(results.end(), part.begin(), part.end());
    return results;
}

} // namespace chordline
