#pragma once

#include "core/harmony/chord.h"
#include "core/harmony/key.h"

namespace chordline {

enum class NoteNaming : std::uint8_t {
    English,
    /// H is B, B is B flat, Fis is F sharp.
    German,
    /// Do, Re, Mi are C, D, E.
    Solfege,
};

/// Reads a Harte label, kept as it is, or an everyday name such as "em7/g", "CΔ" or "Bb6/9".
/// Throws Error with the reason when the text is neither.
Chord readChordName(const QString& text, NoteNaming naming = NoteNaming::English);

QString noteName(Note note, NoteNaming naming = NoteNaming::English);
/// "B♭ minor".
QString keyName(Key key, NoteNaming naming);

QString withMusicalSigns(QString text);

/// The same notes, always with a shorthand, and with as few changes to it as can be.
Chord withPlainestShorthand(const Chord& chord);

/// As on a lead sheet: "B♭m7", "C/E", "N.C.".
QString everydayName(const Chord& chord, NoteNaming naming = NoteNaming::English);

} // namespace chordline
