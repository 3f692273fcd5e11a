#include "core/recognition/review.h"

#include <QHash>

#include <algorithm>

namespace chordline {

std::vector<int> reviewOrder(const Segments& lane) {
    constexpr double longestUsefulSeconds = 4;
    constexpr double sameChordShare = 0.1;
    constexpr double samePlaceShare = 0.3;

    const auto doubtOf = [&](int index) {
        return (1 - lane[index].confidence.value_or(0.5)) * std::min(lane[index].length(), longestUsefulSeconds);
    };
    QStringList labels;
    for (const Segment& segment : lane)
        labels << segment.chord.label();
    const auto placeOf = [&](int index) { return std::pair(labels.value(index - 1), labels[index]); };

    std::vector<int> order;
    QHash<QString, double> byChord;
    QHash<std::pair<QString, QString>, double> byPlace;
    for (int index = 0; index < lane.size(); ++index) {
        if (lane[index].isSettled())
            continue;
        order.push_back(index);
        byChord[labels[index]] += doubtOf(index);
        byPlace[placeOf(index)] += doubtOf(index);
    }
    std::vector<double> worth(lane.size());
    for (const int index : order) {
        const double shared = sameChordShare * byChord[labels[index]] + samePlaceShare * byPlace[placeOf(index)];
        worth[index] = doubtOf(index) * (1 + shared);
    }
    std::ranges::stable_sort(order, [&](int a, int b) { return worth[a] > worth[b]; });
    return order;
}

} // namespace chordline
