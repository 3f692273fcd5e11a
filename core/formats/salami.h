#pragma once

#include "core/formats/annotations.h"

namespace chordline {

/// The bar charts of the McGill Billboard project. Only phrases are timed there, so the beats within each are even.
Annotations readSalamiChords(const QString& path);

} // namespace chordline
