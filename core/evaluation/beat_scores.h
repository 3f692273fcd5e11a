#pragma once

#include "core/timeline/beat_grid.h"

namespace chordline {

/// The F-measure of two rising lists of times that match one to one within 70 ms.
double beatFMeasure(const QList<double>& reference, const QList<double>& estimate);
QList<double> downbeatsOf(const BeatGrid& grid);

} // namespace chordline
