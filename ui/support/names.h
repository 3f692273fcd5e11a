#pragma once

#include "core/harmony/chord_names.h"
#include "core/timeline/structure.h"

// How values are put into words, the same in every view.
namespace chordline::ui {

/// Its origin and whether it is checked.
QString segmentStatus(const Segment& segment);

} // namespace chordline::ui
