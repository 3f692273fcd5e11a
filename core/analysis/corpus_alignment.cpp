#include "core/analysis/corpus_alignment.h"

#include "core/analysis/models.h"
#include "core/formats/lab.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/timeline/edits.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace chordline {
namespace {

QStringList outputsFor(const Corpus& corpus, const QDir& folder) {
    static const QRegularExpression unsafe(uR"([^\w -])"_qs, QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> inputs{
        QFileInfo(QFileInfo(corpus.path).isDir() ? corpus.path + u"/corpus.tsv"_qs : corpus.path).canonicalFilePath()};
    QSet<QString> names;
    QStringList outputs;
    for (const Track& track : corpus.tracks) {
        QString name = QString(track.id).replace(unsafe, u"_"_qs);
        while (names.contains(name.toLower()))
            name += u'_';
        names << name.toLower();
        inputs << QFileInfo(track.labels).canonicalFilePath();
        outputs << folder.absoluteFilePath(name + u".lab"_qs);
    }
    outputs << folder.absoluteFilePath(u"corpus.tsv"_qs);
    for (const QString& output : outputs)
        if (QFileInfo::exists(output) && inputs.contains(QFileInfo(output).canonicalFilePath()))
            throw Error(output, Text::tr("it is one of the inputs, so it is not replaced"));
    return outputs;
}

} // namespace

ChordFit chordFitOf(const Track& track, const std::optional<Model>& model, const Progress& progress) {
    if (track.source.isEmpty())
        throw Error(Text::tr("it has no recording or features"));
    const Source source = Source::load(track.source, progress.part(0, 0.4), {}, track.estimatedCents);
    const Model used = modelFor(source, model);
    return ChordFit(weighChords(
        used, source.chroma(featuresOf(used), needsWhitening(used), track.tuningCents, progress.part(0.4, 0.6)),
        progress.part(0.6, 1)));
}

AlignedCorpus alignCorpus(const Corpus& corpus, const std::optional<Model>& model, AlignMode mode,
                          const QString& folder, const Progress& progress) {
    const QStringList outputs = outputsFor(corpus, folder);
    if (!QDir().mkpath(folder))
        throw Error(folder, Text::tr("this folder could not be made"));
    std::vector<Track> tracks(corpus.tracks.begin(), corpus.tracks.end());
    std::vector<QString> problems(tracks.size());
    const auto alignOne = [&](int index) {
        Track& track = tracks[index];
        try {
            const Segments labels = track.readLabels();
            const FoundAlignment found =
                findAlignment(chordFitOf(track, model, progress.silent()), labels, mode, progress.silent());
            const QJsonObject figures = found.json();
            for (const QString& column : {u"offset"_qs, u"speed"_qs, u"semitones"_qs, u"confidence"_qs})
                track.cells[column] = QString::number(figures[column].toDouble(), 'g', 7);
            if (found.isAnotherSong())
                throw Error(Text::tr("its labels seem to belong to another song"));
            writeFile(outputs[index], labText(withGapsAsUnknown(aligned(labels, found.alignment))));
            track.labels = outputs[index];
            track.cells.remove(u"lane"_qs);
        } catch (const Error& error) {
            problems[index] = Error(track.id, error.message()).message();
        }
    };
    parallelFor(int(tracks.size()), alignOne, progress);
    AlignedCorpus result{{outputs.last(), {tracks.begin(), tracks.end()}}, {problems.begin(), problems.end()}};
    result.problems.removeAll(QString());
    writeFile(result.corpus.path, manifestText(result.corpus, result.corpus.path));
    return result;
}

} // namespace chordline
