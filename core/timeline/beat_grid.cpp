#include "core/timeline/beat_grid.h"

#include "core/support/statistics.h"

#include <cmath>
#include <map>

namespace chordline {
namespace {

constexpr double beatWithoutGrid = 0.5;

} // namespace

void BeatGrid::append(double time, double position) {
    if (time >= 0 && time <= latestLabelSeconds && (isEmpty() || time > times.last())) {
        times << time;
        positions << int(std::clamp(position, 0.0, 64.0));
    }
}

std::optional<double> BeatGrid::tempo() const {
    if (size() < 2)
        return std::nullopt;
    // Spanning several beats evens out the jitter of single ones.
    const int span = std::min(4, size() - 1);
    std::vector<double> intervals;
    for (int beat = span; beat < size(); ++beat)
        intervals.push_back((times[beat] - times[beat - span]) / span);
    return 60 / quantile(intervals, 0.5);
}

int BeatGrid::beatsPerBar() const {
    std::map<int, int> counts{{4, 0}};
    int commonest = 4;
    for (int beat = 1; beat < size(); ++beat)
        if (positions[beat] == 1 && ++counts[positions[beat - 1]] > counts[commonest])
            commonest = positions[beat - 1];
    return commonest;
}

QString BeatGrid::metre() const {
    return compound ? u"%1/8"_qs.arg(3 * beatsPerBar()) : u"%1/4"_qs.arg(beatsPerBar());
}

QList<int> BeatGrid::barNumbers() const {
    QList<int> numbers;
    int bar = 0;
    for (const int position : positions)
        numbers << (position == 1 ? ++bar : bar);
    return numbers;
}

double BeatGrid::beatAt(double time) const {
    if (size() < 2)
        return time / beatWithoutGrid;
    const int beat = std::clamp(indexAtOrBefore(times, time), 0, size() - 2);
    return beat + (time - times[beat]) / (times[beat + 1] - times[beat]);
}

double BeatGrid::timeAt(double beat) const {
    if (size() < 2)
        return beat * beatWithoutGrid;
    const int whole = int(std::clamp(beat, 0.0, size() - 2.0));
    return std::lerp(times[whole], times[whole + 1], beat - whole);
}

TimeRange BeatGrid::barAt(double time) const {
    const auto beat = int(std::floor(beatAt(time) + 1e-9));
    if (size() < 2)
        return {timeAt(beat - beat % 4), timeAt(beat - beat % 4 + 4)};
    if (beat < 0)
        return {0, times.first()};
    const int length = beatsPerBar();
    const auto startsBar = [&](int index) {
        return index < size() ? positions[index] == 1 : (positions.last() + index - size()) % length == 0;
    };
    int first = beat;
    while (first > 0 && !startsBar(first))
        --first;
    int last = beat + 1;
    while (!startsBar(last))
        ++last;
    return {timeAt(first), timeAt(last)};
}

double BeatGrid::snapped(double time, double step) const {
    return size() < 2 ? time : timeAt(std::round(beatAt(time) / step) * step);
}

} // namespace chordline
