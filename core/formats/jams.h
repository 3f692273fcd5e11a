#pragma once

#include "core/formats/annotations.h"

namespace chordline {

/// Every chord annotation as a lane, and the first of beats, keys and sections. The layout of 0.0.1 is read too.
Annotations readJams(const QString& path, NoteNaming naming);
QByteArray jamsBytes(const Annotations& annotations);

} // namespace chordline
