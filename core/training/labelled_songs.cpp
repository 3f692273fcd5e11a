#include "core/training/labelled_songs.h"

#include "core/recognition/keys.h"
#include "core/support/error.h"

namespace chordline {

std::vector<LabelledSong> loadLabelledSongs(const QList<Corpus>& corpora) {
    std::vector<LabelledSong> songs;
    QStringList problems;
    for (const Corpus& corpus : corpora) {
        const QString column = corpus.hasColumn(u"album"_qs) ? u"album"_qs : u"fold"_qs;
        for (const Track& track : corpus.tracks) {
            try {
                const Segments labels = track.readLabels();
                const Key key = track.key() ? *track.key() : keyAt(findKeys({}, labels), 0).value_or(Key());
                songs.push_back({track[column].isEmpty() ? QString::number(songs.size() % 10) : track[column], labels,
                                 key.tonic.pitchClass()});
            } catch (const Error& error) {
                problems << Error(track.id, error.message()).message();
            }
        }
    }
    if (!problems.isEmpty())
        throw Error(problems.join(u'\n'));
    return songs;
}

} // namespace chordline
