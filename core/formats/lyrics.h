#pragma once

#include "core/timeline/project.h"

namespace chordline {

/// The timed lines of an .lrc file, in order. Throws Error if it has none.
QList<Cue> readLyrics(const QString& path);

} // namespace chordline
