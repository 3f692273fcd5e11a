#pragma once

#include "core/features/chroma.h"
#include "core/timeline/beat_grid.h"
#include "core/timeline/structure.h"

namespace chordline {

/// Divides a song into sections and names them A, B, C in order of first appearance, so that repeats share a name.
/// Sections start on bars where there is a grid.
QList<Section> findSections(const Chroma& chroma, const Segments& chords, const BeatGrid& grid, double duration);

} // namespace chordline
