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

QString noteName(Note note, NoteNaming naming = NoteNaming::English);
/// "B♭ minor".
QString keyName(Key key, NoteNaming naming);

QString withMusicalSigns(QString text);

/// The shorthand that needs the shortest list to give exactly these degrees.
Chord chordWithDegrees(Note root, std::vector<Degree> degrees);
/// The same notes, always with a shorthand, and with as few changes to it as can be.
Chord withPlainestShorthand(const Chord& chord);

/// As on a lead sheet: "B♭m7", "C/E", "N.C.".
QString everydayName(const Chord& chord, NoteNaming naming = NoteNaming::English);

} // namespace chordline
