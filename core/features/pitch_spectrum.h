#pragma once

#include "core/audio/signal.h"
#include "core/support/matrix.h"
#include "core/timeline/segment.h"

namespace chordline {

// Views of the sound for people to look at. No recogniser reads them.

struct PitchSpectrum {
    static constexpr int lowestNote = 28;
    static constexpr int noteCount = 66;
    static constexpr int binsPerNote = 3;

    /// A row for each of `columns` moments in the range, from the lowest pitch up, in decibels below the loudest.
    static Matrix of(const Signal& signal, TimeRange range, int columns, double tuningCents);
};

/// How strongly the recording's partials lie at each of the 100 cents from -50 to +49 around the notes of A = 440 Hz.
/// The highest value is 1.
std::vector<float> tuningProfile(const Signal& signal);

} // namespace chordline
