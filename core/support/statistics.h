#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace chordline {

/// The value below which `fraction` of the values lie; 0 when there are none.
template <typename Value>
Value quantile(std::vector<Value> values, double fraction) {
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::ptrdiff_t(fraction * double(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

/// The index of the first largest value.
template <typename Range>
int indexOfMax(const Range& values) {
    return int(std::max_element(std::begin(values), std::end(values)) - std::begin(values));
}

/// The index of the last sorted value that is not above `value`; -1 when all are.
template <typename Range>
int indexAtOrBefore(const Range& sorted, double value) {
    return int(std::upper_bound(std::begin(sorted), std::end(sorted), value) - std::begin(sorted)) - 1;
}

/// The index of the sorted value nearest to `value`. The range must not be empty.
template <typename Range>
int indexOfNearest(const Range& sorted, double value) {
    const int before = std::max(0, indexAtOrBefore(sorted, value));
    const bool later = before + 1 < std::ssize(sorted) && sorted[before + 1] - value < value - sorted[before];
    return later ? before + 1 : before;
}

} // namespace chordline
