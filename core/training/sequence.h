#pragma once

#include "core/harmony/vocabulary.h"
#include "core/support/matrix.h"

namespace chordline {

/// Beats with their features and their classes among Ellis and Weller's 25.
struct Sequence {
    Matrix features;
    std::vector<int> classes;
};

inline int classUpASemitone(int index) {
    return index == ellisNoChord ? index : index / 12 * 12 + (index + 1) % 12;
}

} // namespace chordline
