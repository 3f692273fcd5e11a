#pragma once

#include "core/features/chroma.h"

namespace chordline {

/// Throws Error.
Chroma readFeatureFile(const QString& path);
/// A NumPy array: for NNLS chroma, bass then treble, each from A; for beat chroma, the time, then treble and bass from
/// C.
QByteArray featureFileBytes(const Chroma& chroma);

} // namespace chordline
