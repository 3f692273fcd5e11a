#pragma once

#include "core/formats/annotations.h"
#include "core/timeline/project.h"

namespace chordline {

/// A format that labels can be written in. This one table feeds the command line and the window's dialogs.
struct LabelFormat {
    QString name;
    QString suffix;
    QString description;
    bool holdsManyLanes;
    QByteArray (*bytes)(const Annotations&);

    static const QList<LabelFormat>& all();
    static QStringList names();
    /// By the extension; null if no format has it.
    static const LabelFormat* ofFile(const QString& path);
};

/// Any label file, told by its content, or a project. Throws Error, or BadRows if only some rows are wrong.
Annotations readAnnotations(const QString& path, NoteNaming naming = NoteNaming::English);
/// Its first lane. Throws Error if it has none, saying what it holds instead.
Segments readLabels(const QString& path);
void requireChords(const QString& path, const Annotations& annotations);

/// Where the format holds one lane and there are several, each goes into a file of its own, with its name added.
QList<std::pair<QString, QByteArray>> labelFiles(const QString& path, const Annotations& annotations,
                                                 const LabelFormat& format);

/// Beats, keys and sections move with the chords.
Annotations aligned(Annotations annotations, const Alignment& alignment);

Annotations annotationsOf(const Project& project);
/// The lanes go on top. Beats, keys and sections replace the recogniser's, but not a person's.
void importInto(Project& project, const Annotations& annotations);

} // namespace chordline
