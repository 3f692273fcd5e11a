#pragma once

#include "core/audio/signal.h"
#include "core/features/chroma.h"

namespace chordline {

/// A recording, or a file of features that were computed from one.
struct Source {
    QString path;
    /// Exactly one of these two is set.
    std::optional<Signal> signal;
    std::optional<Chroma> stored;

    /// Throws Error. `storedCents` is the tuning that a feature file was computed with, where that is known.
    static Source load(const QString& path, const Progress& progress = {}, const BlockListener& listener = {},
                       std::optional<double> storedCents = {});

    double duration() const;
    /// Throws Error for a recording.
    const Chroma& features() const;
    /// Stored features can only be retuned by whole semitones. Throws Error when they are of another kind.
    Chroma chroma(FeatureKind kind, bool whitened, std::optional<double> tuningCents,
                  const Progress& progress = {}) const;
};

} // namespace chordline
