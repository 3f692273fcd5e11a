#pragma once

#include "core/harmony/chord.h"

namespace chordline::ui {

/// A chord name while it is being typed.
struct Draft {
    QString text;
    /// What it means, or else why it means nothing.
    std::optional<Chord> chord;
    QString problem;
};

} // namespace chordline::ui
