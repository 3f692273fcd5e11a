#include "core/timeline/time_map.h"

#include <algorithm>
#include <cmath>

namespace chordline {

TimeMap TimeMap::linear(double offset, double speed) {
    constexpr double anySpan = 100;
    if (speed == 1)
        return offset == 0 ? TimeMap() : TimeMap{{{0, offset}}};
    return {{{0, offset}, {anySpan, offset + anySpan * speed}}};
}

double TimeMap::operator()(double time) const {
    const auto after = std::ranges::partition_point(anchors, [&](Anchor a) { return a.from <= time; });
    if (after == anchors.begin() || after == anchors.end())
        return offset() + speed() * time;
    return std::lerp(after[-1].to, after->to, (time - after[-1].from) / (after->from - after[-1].from));
}

TimeMap TimeMap::inverse() const {
    TimeMap back = *this;
    for (Anchor& anchor : back.anchors)
        std::swap(anchor.from, anchor.to);
    return back;
}

double TimeMap::speed() const {
    return anchors.size() < 2 ? 1
                              : (anchors.last().to - anchors.first().to) / (anchors.last().from - anchors.first().from);
}

double TimeMap::offset() const {
    return anchors.isEmpty() ? 0 : anchors.first().to - speed() * anchors.first().from;
}

TimeMap TimeMap::withLine(double newOffset, double newSpeed) const {
    if (anchors.size() < 2)
        return linear(newOffset, newSpeed);
    TimeMap moved = *this;
    for (Anchor& anchor : moved.anchors)
        anchor.to = newOffset + (anchor.to - offset()) / speed() * newSpeed;
    return moved;
}

void TimeMap::pin(Anchor anchor) {
    constexpr double closest = 0.05;
    const auto isBefore = [&](Anchor other) {
        return other.from < anchor.from - closest && other.to < anchor.to - closest;
    };
    const auto isAfter = [&](Anchor other) {
        return other.from > anchor.from + closest && other.to > anchor.to + closest;
    };
    anchors.removeIf([&](Anchor other) { return !isBefore(other) && !isAfter(other); });
    anchors.insert(std::count_if(anchors.begin(), anchors.end(), isBefore), anchor);
}

} // namespace chordline
