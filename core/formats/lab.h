#pragma once

#include "core/harmony/chord_names.h"
#include "core/timeline/segment.h"

namespace chordline {

/// Reads rows of start, end and chord, or of start and chord, where each chord lasts until the next.
/// Everyday chord names are understood. Throws Error, naming the line and the cause.
Segments readLab(const QString& path, NoteNaming naming = NoteNaming::English);

/// Start, end and Harte label, separated by tabs, with six decimals.
QByteArray labText(const Segments& segments);

} // namespace chordline
