#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace chordline {

/// One row of a manifest.
struct Track {
    QString id;
    /// Absolute paths, or empty.
    QString source;
    QString labels;
    QString beats;
    std::optional<double> tuningCents;
    /// The tuning that stored features were computed with.
    std::optional<double> estimatedCents;
    /// Every cell, by the name of its column in lower case.
    QMap<QString, QString> cells;

    QString operator[](const QString& column) const { return cells.value(column); }
};

struct Corpus {
    QString path;
    QList<Track> tracks;

    bool hasColumn(const QString& column) const;
    /// The tracks of one split, or of several joined by commas; "all" keeps every track.
    /// Throws Error when there are none.
    Corpus split(const QString& names) const;
};

/// A manifest, a folder with a corpus.tsv, or a folder of sources and label files that share their names. Throws Error.
Corpus readCorpus(const QString& path);

/// The label files under a folder, by their relative path without extensions, in lower case.
QMap<QString, QString> labelFilesIn(const QString& folder);

} // namespace chordline
