#pragma once

#include "core/timeline/project.h"

namespace chordline {

/// The recording is looked for by its relative path, by the path it had when saved, and beside the project, in that
/// order. Throws Error when the file is not a project, is damaged or comes from a newer version.
Project readProjectFile(const QString& path);

/// Replaces the file whole or not at all, and reads it back to be sure. Throws Error.
void writeProjectFile(const QString& path, const Project& project);

} // namespace chordline
