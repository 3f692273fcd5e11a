#pragma once

#include "core/support/progress.h"
#include "core/timeline/project.h"

#include <QStringList>

namespace chordline {

/// A project as it was saved, or a new one with the source's analysis as its only lane. Throws Error.
Project projectFor(const QString& path, const Progress& progress = {});

/// The first lane that is shown; empty if there is none.
Segments mainLane(const Project& project);

struct SongChords {
    QString path;
    Segments chords;
    /// Why there are none.
    QString problem;
};

/// Every project, recording and feature file under a folder. A project stands in for its recording.
std::vector<SongChords> chordsOfFolder(const QString& folder, const Progress& progress = {});

} // namespace chordline
