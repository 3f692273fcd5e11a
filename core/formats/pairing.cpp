#include "core/formats/pairing.h"

#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"

#include <QDir>
#include <QRegularExpression>

namespace chordline {
namespace {

/// Billboard has a folder for each song, whose files have these names; the best labels come first.
const QStringList& billboardNames() {
    static const QStringList names =
        u"full salami_chords majmin7inv majmin7 majmininv majmin bothchroma"_qs.split(u' ');
    return names;
}

QString readable(QString name) {
    static const QRegularExpression numbering(uR"(^(?:(?:cd|disc)?\s*\d{1,2}(?:cd\d)?[\s.-]+)+(?=.*\p{L}))"_qs,
                                              QRegularExpression::CaseInsensitiveOption);
    return name.replace(u'_', u' ').remove(numbering).simplified();
}

QString plain(const QString& name) {
    static const QRegularExpression noise(
        uR"([(\[][^)\]]*(?:remaster|mono|stereo)[^)\]]*[)\]]|[\s._-](?:chords?|labels?)$|[^\p{L}\p{N}])"_qs);
    return readable(name).normalized(QString::NormalizationForm_KD).toLower().replace(u'&', u"and"_qs).remove(noise);
}

struct Entry {
    QString path;
    /// From the folder that was given, without extensions.
    QString relative;
    QString name;
    QString album;
    int rank = 0;
};

Entry entryOf(const QString& folder, const QString& path) {
    QFileInfo place(QFileInfo(path).dir().filePath(sourceName(path)));
    // MIREX names labels after the whole file, as in a.wav.txt.
    if (fileKind(place.fileName()) == FileKind::Recording)
        place.setFile(place.dir(), place.completeBaseName());
    const auto billboard = int(billboardNames().indexOf(place.fileName()));
    if (billboard >= 0)
        place.setFile(place.path());
    const QString relative = QDir(folder).relativeFilePath(place.filePath());
    const int format =
        fileKind(path) == FileKind::Project
            ? 0
            : 1 + int(namePatterns(FileKind::Labels).indexOf(u"*."_qs + QFileInfo(path).suffix().toLower()));
    return {path, relative == u"." ? place.fileName() : relative, place.fileName(),
            relative.contains(u'/') ? place.dir().dirName() : QString(), billboard >= 0 ? billboard : format};
}

class Index {
public:
    /// Of several formats of one song's labels, the best is kept.
    void add(const Entry& entry) {
        const QString place = QFileInfo(entry.path).path() + u'/' + entry.name;
        if (!m_entries.contains(place))
            m_byName.insert(plain(entry.name), place);
        if (!m_entries.contains(place) || entry.rank < m_entries[place].rank)
            m_entries[place] = entry;
    }

    /// The one entry that fits best. Where two fit as well, neither is taken.
    std::optional<Entry> take(const Entry& source, bool exactOnly = false) {
        const QString name = plain(source.name);
        QList<QString> places = m_byName.values(name);
        if (places.isEmpty() && source.name.contains(u" - "))
            places = m_byName.values(plain(source.name.section(u" - "_qs, -1)));
        QMultiMap<int, QString> ranked;
        for (const QString& place : places) {
            const Entry entry = m_entries.value(place);
            const bool exact = entry.name.compare(source.name, Qt::CaseInsensitive) == 0;
            const bool sameAlbum = !plain(entry.album).isEmpty() && plain(source.album).contains(plain(entry.album));
            const bool beside = QFileInfo(entry.path).path() == QFileInfo(source.path).path();
            if (!entry.path.isEmpty() && (!exactOnly || (exact && (beside || sameAlbum || places.size() == 1))))
                ranked.insert(4 * int(beside) + 2 * int(sameAlbum) + int(exact), place);
        }
        if (ranked.isEmpty() || ranked.count(ranked.lastKey()) > 1)
            return std::nullopt;
        return m_entries.take(ranked.last());
    }

    QList<Entry> rest() const { return m_entries.values(); }

private:
    QMap<QString, Entry> m_entries;
    QMultiHash<QString, QString> m_byName;
};

QString firstKeyIn(const QString& path) {
    static const QRegularExpression row(uR"(\sKey\s+([A-G][b#]?)(:(?:minor|aeolian|dorian))?)"_qs);
    const auto match = row.match(readLines(path).join(u'\n'));
    return match.hasMatch() ? match.captured(1) + (match.hasCaptured(2) ? u":min"_qs : u":maj"_qs) : QString();
}

/// Ellis and Weller's cuts of the Beatles' albums, and the tunings of their Table 2.
void addPapersFacts(Track& track, const Entry& labels) {
    static const QHash<QString, double> tunings{{u"lovelyrita"_qs, -66},
                                                {u"wildhoneypie"_qs, -55},
                                                {u"strawberryfieldsforever"_qs, -52},
                                                {u"tickettoride"_qs, -54}};
    if (!labels.path.contains(u"chordlab/The Beatles/"))
        return;
    track.cells[u"artist"_qs] = u"The Beatles"_qs;
    track.cells[u"fold"_qs] = QString::number((labels.album.left(2).toInt() + 3) % 4 + 1);
    if (labels.album.contains(u"CD"))
        track.cells[u"album"_qs] += u' ' + labels.album.mid(2, 3);
    if (tunings.contains(plain(labels.name)))
        track.tuningCents = tunings[plain(labels.name)];
}

struct Collection {
    QList<Entry> sources;
    Index labels;
    Index beats;
    Index keys;

    void add(const QString& folder, const QString& path) {
        const QStringList folders =
            QFileInfo(path).path().toLower().split(u'/').last(std::min<qsizetype>(3, path.count(u'/')));
        const QString name = QFileInfo(path).fileName().toLower();
        const FileKind kind = fileKind(path);
        if (kind == FileKind::Recording || kind == FileKind::Features)
            sources << entryOf(folder, path);
        else if ((kind != FileKind::Labels && kind != FileKind::Project) || folders.contains(u"seglab") ||
                 name == u"tuning.csv" || name.startsWith(u"readme") || name.startsWith(u"licen"))
            return;
        else if (folders.contains(u"keylab") || folders.endsWith(u"keys"_qs))
            keys.add(entryOf(folder, path));
        else
            (folders.contains(u"beat") || name.endsWith(u".beats") ? beats : labels).add(entryOf(folder, path));
    }

    Track trackOf(const std::optional<Entry>& source, const std::optional<Entry>& chords) {
        const Entry named = chords ? *chords : source.value_or(Entry());
        Track track;
        track.id = source ? source->relative : named.relative;
        track.source = source.value_or(Entry()).path;
        track.labels = chords.value_or(Entry()).path;
        track.beats = beats.take(named).value_or(Entry()).path;
        track.cells[u"title"_qs] = readable(named.name);
        const QStringList roles = u"audio labels chords features lab"_qs.split(u' ');
        if (!roles.contains(named.album.toLower()) && !billboardNames().contains(sourceName(named.path)))
            track.cells[u"album"_qs] = readable(named.album);
        if (const auto key = keys.take(named))
            track.cells[u"key"_qs] = firstKeyIn(key->path);
        addPapersFacts(track, named);
        return track;
    }
};

} // namespace

Corpus pairFolders(const QStringList& folders) {
    Collection found;
    for (const QString& folder : folders) {
        if (!QFileInfo(folder).isDir())
            throw Error(folder, Text::tr("there is no such folder"));
        for (const QString& path : filesUnder(folder))
            found.add(QFileInfo(folder).absoluteFilePath(), path);
    }
    // Sure pairs go first, so that a looser match cannot take their labels.
    std::vector<std::optional<Entry>> partners(found.sources.size());
    for (const bool exactOnly : {true, false})
        for (int index = 0; index < found.sources.size(); ++index)
            if (!partners[index])
                partners[index] = found.labels.take(found.sources[index], exactOnly);
    Corpus corpus{folders.value(0), {}};
    for (int index = 0; index < found.sources.size(); ++index)
        corpus.tracks << found.trackOf(found.sources[index], partners[index]);
    for (const Entry& labels : found.labels.rest())
        corpus.tracks << found.trackOf({}, labels);
    return corpus;
}

} // namespace chordline
