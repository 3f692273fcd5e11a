#pragma once

#include "core/harmony/chord_names.h"
#include "core/harmony/key.h"

namespace chordline {

enum class SymbolStyle : std::uint8_t { Everyday, Harte, Roman, Nashville };

enum class Detail : std::uint8_t { Full, Sevenths, Triads };

/// A chord name in the pieces that a lead sheet sets differently.
struct ChordSymbol {
    /// The root, with the "m" of a minor chord.
    QString base;
    QString raised = {};
    /// With its slash.
    QString bass = {};

    /// On one line. A raised figure after a number goes in brackets.
    QString text() const;

    bool operator==(const ChordSymbol&) const = default;
};

ChordSymbol symbolOf(const Chord& chord, Key key, SymbolStyle style, NoteNaming naming = NoteNaming::English);

/// In ASCII and without brackets, as chord sheets are typed: "Bbm7", "Cadd9".
QString typedName(const Chord& chord);

/// Unlike reduced(), this keeps diminished and augmented fifths, since a player would hear their loss as wrong notes.
Chord simplified(const Chord& chord, Detail detail);

} // namespace chordline
