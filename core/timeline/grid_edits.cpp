#include "core/timeline/grid_edits.h"

#include "core/support/statistics.h"

namespace chordline {
namespace {

constexpr double closestBeats = 0.03;

int firstDownbeat(const BeatGrid& grid) {
    return int(std::max<qsizetype>(0, grid.positions.indexOf(1)));
}

void countBars(BeatGrid& grid, int from, int downbeat, int length) {
    grid.positions.resize(grid.size());
    for (int beat = from; beat < grid.size(); ++beat)
        grid.positions[beat] = ((beat - downbeat) % length + length) % length + 1;
}

void recountBar(BeatGrid& grid, int from) {
    for (int beat = std::max(1, from); beat < grid.size() && grid.positions[beat] != 1; ++beat)
        grid.positions[beat] = grid.positions[beat - 1] + 1;
}

} // namespace

void halveTempo(BeatGrid& grid) {
    if (grid.size() < 4)
        return;
    const int downbeat = firstDownbeat(grid);
    const int length = grid.beatsPerBar();
    QList<double> kept;
    for (int beat = downbeat % 2; beat < grid.size(); beat += 2)
        kept << grid.times[beat];
    grid.times = kept;
    countBars(grid, 0, downbeat / 2, length);
}

void doubleTempo(BeatGrid& grid) {
    constexpr double fastest = 400;
    if (grid.tempo().value_or(fastest) >= fastest)
        return;
    const int downbeat = firstDownbeat(grid);
    const int length = grid.beatsPerBar();
    QList<double> doubled;
    for (int half = 0; half < 2 * grid.size() - 1; ++half)
        doubled << grid.timeAt(half / 2.0);
    grid.times = doubled;
    countBars(grid, 0, 2 * downbeat, length);
}

void setMetre(BeatGrid& grid, int beatsPerBar, bool compound) {
    grid.compound = compound;
    countBars(grid, 0, firstDownbeat(grid), beatsPerBar);
}

void shiftBarLines(BeatGrid& grid) {
    if (grid.isEmpty())
        return;
    grid.positions.prepend(grid.positions.first() > 1 ? grid.positions.first() - 1 : grid.beatsPerBar());
    grid.positions.removeLast();
}

void startBarAt(BeatGrid& grid, double time) {
    if (grid.isEmpty())
        return;
    const int beat = indexOfNearest(grid.times, time);
    const int length = grid.beatsPerBar();
    countBars(grid, beat <= length ? 0 : beat, beat, length);
}

void addBeat(BeatGrid& grid, double time) {
    if (!grid.isEmpty() && std::abs(grid.times[indexOfNearest(grid.times, time)] - time) < closestBeats)
        return;
    const int beat = indexAtOrBefore(grid.times, time) + 1;
    const int length = grid.beatsPerBar();
    int position = 1;
    if (beat == grid.size() && beat > 0)
        position = grid.positions.last() % length + 1;
    else if (beat > 0)
        position = grid.positions[beat - 1] + 1;
    else if (!grid.isEmpty())
        position = grid.positions.first() > 1 ? grid.positions.first() - 1 : length;
    grid.times.insert(beat, time);
    grid.positions.insert(beat, position);
    recountBar(grid, beat + 1);
}

void removeBeat(BeatGrid& grid, int beat) {
    if (beat > 0 && beat + 1 < grid.size() && grid.positions[beat] == 1)
        grid.positions[beat + 1] = 1;
    grid.times.removeAt(beat);
    grid.positions.removeAt(beat);
    recountBar(grid, beat);
    recountBar(grid, beat + 1);
}

void moveBeat(BeatGrid& grid, int beat, double time) {
    const double earliest = beat > 0 ? grid.times[beat - 1] + closestBeats : 0;
    const double latest = beat + 1 < grid.size() ? grid.times[beat + 1] - closestBeats : std::max(time, earliest);
    if (earliest <= latest)
        grid.times[beat] = std::clamp(time, earliest, latest);
}

void tapBeat(BeatGrid& grid, double time, std::optional<double> previousTap) {
    const int length = grid.beatsPerBar();
    const double reach = 0.45 * (previousTap ? time - *previousTap : 60 / grid.tempo().value_or(120));
    const int first = indexAtOrBefore(grid.times, previousTap.value_or(time - reach)) + 1;
    const int replaced = indexAtOrBefore(grid.times, time + reach) + 1 - first;
    if (reach < closestBeats)
        return;
    if (replaced == 1) {
        grid.times[first] = time;
        return;
    }
    const int position = first > 0 ? grid.positions[first - 1] % length + 1 : 1;
    grid.times.remove(first, replaced);
    grid.times.insert(first, time);
    countBars(grid, first, first - position + 1, length);
}

} // namespace chordline
