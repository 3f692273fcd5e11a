#pragma once

#include "core/alignment/chord_fit.h"
#include "core/support/progress.h"

#include <QJsonObject>

namespace chordline {

enum class AlignMode : std::uint8_t {
    /// Offset, speed and transposition.
    Linear,
    /// Smooth drift on top of those.
    Warp,
};

struct FoundAlignment {
    /// Empty when the labels fit as they are, or fit nowhere.
    Alignment alignment;
    /// From 0 to 1, that the labels are this recording's.
    double confidence = 0;
    /// From 0, for chance, to 1, for the recogniser's own best guesses.
    double fitBefore = 0;
    double fitAfter = 0;

    bool isAnotherSong() const { return confidence < 0.5; }
    /// The labels are this song's, and far from where they belong.
    bool isWorthOffering() const { return !isAnotherSong() && fitAfter > fitBefore + 0.12; }
    QJsonObject json() const;
};

constexpr double widestOffset = 60;
constexpr double widestSpeedChange = 0.06;

FoundAlignment findAlignment(const ChordFit& fit, const Segments& labels, AlignMode mode,
                             const Progress& progress = {});

/// From 0, for chance, to 1, for the recogniser's own best guesses.
double fitOf(const ChordFit& fit, const Segments& labels);

} // namespace chordline
