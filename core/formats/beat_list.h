#pragma once

#include "core/timeline/beat_grid.h"

namespace chordline {

/// One beat a row: its time, then its place in the bar, which is 0 where the file gives none. Throws Error.
BeatGrid readBeatList(const QString& path);
QByteArray beatListText(const BeatGrid& grid);

} // namespace chordline
