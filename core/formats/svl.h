#pragma once

#include "core/formats/annotations.h"

namespace chordline {

/// Sonic Visualiser's layers of instants, text or regions; each becomes a lane.
Annotations readSvl(const QString& path, NoteNaming naming);
/// A layer of regions for each lane.
QByteArray svlBytes(const Annotations& annotations);

} // namespace chordline
