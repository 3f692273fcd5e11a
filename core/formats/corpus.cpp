#include "core/formats/corpus.h"

#include "core/formats/label_formats.h"
#include "core/formats/pairing.h"
#include "core/formats/text_fields.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"
#include "core/timeline/edits.h"

#include <QDirIterator>

#include <algorithm>

namespace chordline {
namespace {

struct Header {
    QStringList columns;
    QChar separator;
};

std::optional<Header> parseHeader(const QString& line) {
    for (const QChar separator : QStringView(u"\t;,|")) {
        QStringList columns = splitFields(line.toLower(), separator);
        for (QString& column : columns)
            column = column.simplified().replace(u' ', u'_').replace(u'-', u'_');
        if (columns.contains(u"source") || columns.contains(u"labels") ||
            (columns.size() > 1 && columns.contains(u"id")))
            return Header{columns, separator};
    }
    return std::nullopt;
}

Track parseTrack(const QString& path, int line, const Header& header, const QStringList& fields) {
    if (!fields.mid(header.columns.size()).join(QString()).isEmpty())
        throw Error(path, line, Text::tr("it has more cells than the header has columns"));
    Track track;
    for (qsizetype column = 0; column < header.columns.size(); ++column)
        track.cells[header.columns[column]] = withoutFormulaGuard(fields.value(column));
    const QDir folder = QFileInfo(path).absoluteDir();
    const auto file = [&](const QString& column) {
        return track[column].isEmpty() ? QString()
                                       : QDir::cleanPath(folder.absoluteFilePath(track[column].replace(u'\\', u'/')));
    };
    const auto cents = [&](const QString& column) {
        const auto value = parseNumber(track[column]);
        if (!track[column].isEmpty() && (!value || std::abs(*value) > 1200))
            throw Error(path, line,
                        Text::tr("“%1” in the column %2 is not a number of cents").arg(track[column], column));
        return value;
    };
    track.source = file(u"source"_qs);
    track.labels = file(u"labels"_qs);
    track.beats = file(u"beats"_qs);
    track.tuningCents = cents(u"tuning_cents"_qs);
    track.estimatedCents = cents(u"estimated_cents"_qs);
    track.id =
        track[u"id"_qs].isEmpty() ? sourceName(track.source.isEmpty() ? track.labels : track.source) : track[u"id"_qs];
    return track;
}

/// A spreadsheet writes a cell of several lines in quotes. Moves `index` to the row's last line.
QStringList rowAt(const QString& path, const QStringList& lines, const Header& header, int& index) {
    constexpr int mostLines = 200;
    const int first = index;
    const auto isWhole = [&](const QString& text) { return text.count(header.separator) + 1 >= header.columns.size(); };
    for (QString row = lines[index];; row += u'\n' + lines[++index]) {
        // One more separator adds no field while a quote is open.
        if (QStringList fields = splitFields(row + header.separator, header.separator);
            fields.size() > splitFields(row, header.separator).size())
            return fields;
        if (index + 1 == lines.size() || index - first == mostLines ||
            (isWhole(lines[first]) && isWhole(lines[index + 1])))
            throw Error(path, first + 1, Text::tr("a cell starts with a quotation mark that is never closed"));
    }
}

Corpus readManifest(const QString& path) {
    const QStringList lines = readLines(path);
    Corpus corpus{path, {}};
    std::optional<Header> header;
    for (int index = 0; index < lines.size(); ++index) {
        if (!header) {
            header = parseHeader(lines[index]);
            continue;
        }
        const int line = index + 1;
        const QStringList fields = rowAt(path, lines, *header, index);
        const bool comment = fields[0].startsWith(u'#') && fields.mid(1).join(QString()).isEmpty();
        if (!comment && !fields.join(QString()).isEmpty())
            corpus.tracks << parseTrack(path, line, *header, fields);
    }
    if (!header)
        throw Error(path, Text::tr("it has no header row that names columns such as id, source and labels"));
    return corpus;
}

QString relativeName(const QString& folder, const QString& file) {
    return QDir(folder).relativeFilePath(QFileInfo(file).dir().filePath(sourceName(file)));
}

} // namespace

std::optional<Key> Track::key() const {
    return Key::parse(cells.value(cells.value(u"key"_qs).isEmpty() ? u"tonic"_qs : u"key"_qs));
}

Segments Track::readLabels() const {
    if (labels.isEmpty())
        throw Error(Text::tr("it has no labels"));
    const Annotations annotations = readAnnotations(labels);
    requireChords(labels, annotations);
    const QString wanted = cells.value(u"lane"_qs);
    for (const Lane& lane : annotations.lanes)
        if (wanted.isEmpty() || lane.name == wanted)
            return cells.value(u"unchecked"_qs) == u"keep" ? lane.segments : withUncheckedAsUnknown(lane.segments);
    throw Error(labels, Text::tr("it has no lane called “%1”").arg(wanted));
}

bool Corpus::hasColumn(const QString& column) const {
    return std::ranges::any_of(tracks, [&](const Track& track) { return !track[column].isEmpty(); });
}

Corpus Corpus::split(const QString& names) const {
    if (names == u"all")
        return *this;
    const QStringList wanted = names.split(u',');
    Corpus part = *this;
    part.tracks.removeIf([&](const Track& track) { return !wanted.contains(track[u"split"_qs], Qt::CaseInsensitive); });
    if (part.tracks.isEmpty())
        throw Error(path, Text::tr("no song is in the split “%1”").arg(names));
    return part;
}

Corpus readCorpus(const QString& path) {
    const QString inside = QDir(path).filePath(u"corpus.tsv"_qs);
    const bool folder = QFileInfo(path).isDir();
    Corpus corpus = folder && !QFileInfo::exists(inside) ? pairFolders({path}) : readManifest(folder ? inside : path);
    if (corpus.tracks.isEmpty())
        throw Error(path, Text::tr("it holds no songs"));
    return corpus;
}

QByteArray manifestText(const Corpus& corpus, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    QStringList columns = u"id title artist album fold split source labels beats key tuning_cents"_qs.split(u' ');
    QList<QMap<QString, QString>> rows;
    QSet<QString> used{u"id"_qs, u"source"_qs, u"labels"_qs};
    for (const Track& track : corpus.tracks) {
        QMap<QString, QString>& row = rows.emplace_back(track.cells);
        row[u"id"_qs] = track.id;
        row[u"tuning_cents"_qs] = track.tuningCents ? QString::number(*track.tuningCents) : QString();
        for (const auto& [column, file] :
             {std::pair{u"source"_qs, track.source}, {u"labels"_qs, track.labels}, {u"beats"_qs, track.beats}})
            row[column] = file.isEmpty() ? file : folder.relativeFilePath(file);
        for (const auto [column, cell] : row.asKeyValueRange()) {
            if (!cell.isEmpty())
                used << column;
            if (!columns.contains(column))
                columns << column;
        }
    }
    columns.removeIf([&](const QString& column) { return !used.contains(column); });
    QString text = columns.join(u'\t') + u'\n';
    for (const QMap<QString, QString>& row : rows) {
        QStringList cells;
        for (const QString& column : columns)
            cells << spreadsheetField(row.value(column), u'\t');
        text += cells.join(u'\t') + u'\n';
    }
    return text.toUtf8();
}

QMap<QString, QString> labelFilesIn(const QString& folder) {
    QMap<QString, QString> labels;
    for (const QString& file : filesUnder(folder)) {
        if (fileKind(file) != FileKind::Labels)
            continue;
        QString name = relativeName(folder, file).toLower();
        // MIREX names labels after the whole file, as in a.wav.txt.
        if (fileKind(name) == FileKind::Recording)
            name = name.section(u'.', 0, -2);
        if (!labels.contains(name) || file.endsWith(u".lab", Qt::CaseInsensitive))
            labels[name] = file;
    }
    return labels;
}

} // namespace chordline
