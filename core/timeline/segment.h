#pragma once

#include "core/harmony/chord.h"

#include <QList>

namespace chordline {

/// Times closer than this, in seconds, are the same moment.
constexpr double timeTolerance = 1e-3;
constexpr double latestLabelSeconds = 1e7;

/// A stretch of time in seconds, without its end.
struct TimeRange {
    double start = 0;
    double end = 0;

    double length() const { return end - start; }
    double middle() const { return (start + end) / 2; }
    bool contains(double time) const { return time >= start && time < end; }
    double overlap(TimeRange other) const {
        return std::max(0.0, std::min(end, other.end) - std::max(start, other.start));
    }
    bool operator==(const TimeRange&) const = default;
};

enum class Origin : std::uint8_t { Recognised, Imported, Typed };

struct Segment : TimeRange {
    Chord chord;
    Origin origin = Origin::Recognised;
    bool checked = false;
    /// A person moved or transposed it, without vouching for its label.
    bool adjusted = false;
    /// The recogniser's probability for this chord, from 0 to 1.
    std::optional<double> confidence;
    QString note;

    Segment() = default;
    Segment(TimeRange range, Chord chord, Origin origin = Origin::Recognised)
        : TimeRange(range), chord(std::move(chord)), origin(origin) {}

    /// A person typed, imported or checked its label.
    bool isSettled() const { return checked || origin != Origin::Recognised; }
    /// It holds a person's work, so no analysis may change it.
    bool isProtected() const { return isSettled() || adjusted || !note.isEmpty(); }
    bool operator==(const Segment&) const = default;
};

/// In order of time and without overlaps. A gap is time that nobody has labelled, which differs from N.
using Segments = QList<Segment>;

/// The index of the first item that ends after `time`; the list's size when none does.
template <typename Item>
int firstEndingAfter(const QList<Item>& items, double time) {
    return int(std::partition_point(items.begin(), items.end(), [&](const Item& item) { return item.end <= time; }) -
               items.begin());
}

/// The items that overlap a range.
template <typename Item>
std::span<const Item> overlapping(const QList<Item>& items, TimeRange range) {
    const Item* first = items.constData() + firstEndingAfter(items, range.start);
    return {first, std::partition_point(first, items.constData() + items.size(),
                                        [&](const Item& item) { return item.start < range.end; })};
}

template <typename Item>
std::optional<int> indexAt(const QList<Item>& items, double time) {
    const int index = firstEndingAfter(items, time);
    return index < items.size() && items[index].contains(time) ? std::optional(index) : std::nullopt;
}

} // namespace chordline
