#pragma once

#include "core/formats/annotations.h"

namespace chordline {

/// Reads any list of timed rows: .lab, Audacity labels, Sonic Visualiser's CSV, Chordino's changes, or beats.
Annotations readRowsOfLabels(const QString& path, NoteNaming naming);

/// Start, end and Harte label, separated by tabs, with six decimals. Audacity reads the same.
QByteArray labText(const Segments& segments);
/// Sonic Visualiser's regions: time, value, duration and label.
QByteArray regionsCsv(const Segments& segments);

} // namespace chordline
