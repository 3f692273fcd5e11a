#pragma once

#include "core/audio/waveform.h"
#include "core/timeline/segment.h"

#include <QPainter>

namespace chordline::ui {

/// One column for each pixel of the device: the peaks in one colour, and the mean level in another.
void paintWaveform(QPainter& painter, const QRectF& area, const Waveform& waveform, TimeRange range,
                   const QColor& peaks, const QColor& means);

} // namespace chordline::ui
