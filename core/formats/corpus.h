#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

#include "core/harmony/key.h"
#include "core/timeline/segment.h"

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
    QString title() const { return cells.value(u"title"_qs).isEmpty() ? id : cells[u"title"_qs]; }
    /// From the column `key`, or else `tonic`.
    std::optional<Key> key() const;
    /// The lane that the column `lane` names, or else the first. Chords of a project that nobody has checked become
    /// X, unless the column `unchecked` says "keep". Throws Error.
    Segments readLabels() const;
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

/// Tab separated, with paths relative to where it will be saved.
QByteArray manifestText(const Corpus& corpus, const QString& path);

/// The label files under a folder, by their relative path without extensions, in lower case.
QMap<QString, QString> labelFilesIn(const QString& folder);

} // namespace chordline
