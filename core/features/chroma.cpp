#include "core/features/chroma.h"

#include "core/support/kernels.h"
#include "core/support/statistics.h"

namespace chordline {

int FrameTimes::frameAt(double time) const {
    return std::max(0, std::min(indexAtOrBefore(edges, time), count() - 1));
}

std::pair<int, int> FrameTimes::framesIn(TimeRange range) const {
    if (count() == 0)
        return {0, 0};
    const int first = indexOfNearest(edges, range.start);
    const int last = indexOfNearest(edges, range.end);
    if (first < last)
        return {first, last};
    return {frameAt(range.middle()), frameAt(range.middle()) + 1};
}

Chroma Chroma::transposed(int semitones) const {
    Chroma moved = *this;
    for (int frame = 0; frame < frames(); ++frame)
        for (const int band : {treble, bass})
            for (int pitch = 0; pitch < 12; ++pitch)
                moved.values[frame][band + pitchClassOf(pitch + semitones)] = values[frame][band + pitch];
    return moved;
}

Matrix Chroma::averagedOver(const FrameTimes& other) const {
    Matrix means(other.count(), width);
    for (int target = 0; target < other.count(); ++target) {
        const TimeRange range = other.range(target);
        for (int frame = times.frameAt(range.start); frame < frames() && times.edges[frame] < range.end; ++frame)
            if (const double overlap = range.overlap(times.range(frame)); overlap > 0)
                addScaled(values.row(frame), float(overlap / range.length()), means.row(target));
    }
    return means;
}

} // namespace chordline
