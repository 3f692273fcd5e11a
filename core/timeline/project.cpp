#include "core/timeline/project.h"

#include "core/timeline/edits.h"

#include <algorithm>

namespace chordline {

bool Fingerprint::matches(const Fingerprint& other) const {
    // Encoders pad the ends a little, and the level of near-silence is theirs to choose.
    const auto alike = [](int a, int b) { return std::abs(a - b) <= 1 || std::max(a, b) < -15; };
    return std::abs(duration - other.duration) < 0.1 && std::ranges::equal(levels, other.levels, alike);
}

double Project::duration() const {
    double end = fingerprint.duration;
    for (const Lane& lane : lanes)
        end = std::max(end, lane.segments.isEmpty() ? 0 : lane.segments.last().end);
    return end;
}

bool Project::shows(const Lane& lane) const {
    return !lane.hidden && (!blind || countUnchecked(lane.segments) == 0);
}

QString Project::freeLaneName(const QString& wanted) const {
    QString name = wanted;
    for (int number = 2; std::ranges::any_of(lanes, [&](const Lane& lane) { return lane.name == name; }); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

} // namespace chordline
