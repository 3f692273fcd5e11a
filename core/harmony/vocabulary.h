#pragma once

#include "core/harmony/chord.h"

#include <QStringList>

namespace chordline {

enum class Vocabulary : std::uint8_t {
    /// Major and minor triads in root position.
    MajorMinor,
    /// Those, and the dominant, major and minor sevenths.
    Sevenths,
    Full,
};

/// The names that the command line and project files use, in the order of the enumeration.
const QStringList& vocabularyNames();

/// The nearest chord in the vocabulary, with the root spelled as before. A minor third without a major one
/// makes a chord minor; all others are major.
Chord reduced(const Chord& chord, Vocabulary vocabulary);
bool belongsTo(const Chord& chord, Vocabulary vocabulary);

/// Ellis and Weller's 25 classes: major chords from C, minor chords from C, then no chord.
/// Only a quality whose name begins with "min" is minor.
constexpr int ellisClassCount = 25;
constexpr int ellisNoChord = 24;
int ellisClass(const Chord& chord);
/// The class of the nearest major or minor triad, in which any chord with only a minor third is minor.
int triadClass(const Chord& chord);
Chord chordOfEllisClass(int index);

} // namespace chordline
