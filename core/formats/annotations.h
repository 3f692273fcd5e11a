#pragma once

#include "core/harmony/chord_names.h"
#include "core/support/error.h"
#include "core/timeline/beat_grid.h"
#include "core/timeline/lane.h"
#include "core/timeline/structure.h"

#include <QHash>

namespace chordline {

constexpr int mostSegments = 1'000'000;

/// Whatever a label file says about a song.
struct Annotations {
    QList<Lane> lanes;
    BeatGrid grid = {};
    QList<KeySpan> keys = {};
    QList<Section> sections = {};
    QString title = {};
    double duration = 0;
};

/// Some rows of a file are wrong. The message names them.
class BadRows : public Error {
public:
    BadRows(const QString& message, Annotations good) : Error(message), m_good(std::move(good)) {}

    const Annotations& good() const { return m_good; }

private:
    Annotations m_good;
};

/// Turns the rows of any format into ordered segments by one set of rules, and collects what is wrong with them.
class RowCollector {
public:
    /// Formats without lines count their `entries` instead.
    RowCollector(QString path, NoteNaming naming, bool hasLines = true);

    /// Without an end, the chord lasts until the next one starts.
    void add(int line, double start, std::optional<double> end, const QString& name);
    void refuse(int line, const QString& cause);
    bool isChord(const QString& name);

    /// The rows added since the last call.
    Segments takeLane();
    /// Throws BadRows if any row was refused, or Error if the file turns out not to hold chords.
    Annotations finish(Annotations annotations) const;

private:
    struct Row {
        int line;
        double start;
        std::optional<double> end;
        QString name;
    };
    struct Reading {
        Chord chord;
        QString problem;
    };

    const Reading& read(const QString& name);
    void append(Segments& lane, const Row& row, double end);

    QString m_path;
    NoteNaming m_naming;
    bool m_hasLines;
    QList<Row> m_rows;
    QHash<QString, Reading> m_readings;
    QStringList m_problems;
    int m_refused = 0;
    int m_chords = 0;
    int m_otherLabels = 0;
    QStringList m_otherExamples;
};

} // namespace chordline
