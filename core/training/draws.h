#pragma once

#include <algorithm>
#include <random>

namespace chordline {

inline float uniform(float low, float high, std::mt19937& random) {
    return std::uniform_real_distribution(low, high)(random);
}

inline int drawIndex(int count, std::mt19937& random) {
    return std::uniform_int_distribution(0, count - 1)(random);
}

template <typename Item>
const Item& drawFrom(const std::vector<Item>& items, std::mt19937& random) {
    return items[drawIndex(int(items.size()), random)];
}

/// The first frame and the count of an excerpt. Starts and ends of songs are drawn about as often as their middles.
inline std::pair<int, int> drawExcerpt(int frames, int wanted, std::mt19937& random) {
    const int count = std::min(frames, wanted);
    return {std::clamp(drawIndex(frames, random) - count / 2, 0, frames - count), count};
}

} // namespace chordline
