#pragma once

#include <QString>

#include <optional>

namespace chordline {

constexpr QStringView scaleLetters = u"CDEFGAB";

constexpr int pitchClassOf(int semitones) {
    return (semitones % 12 + 12) % 12;
}

/// A spelled pitch class, as its place on the line of fifths: F is -1, C is 0, G is 1, F# is 6.
struct Note {
    int fifths = 0;

    /// `letter` is one of A to G.
    static Note fromLetter(QChar letter, int sharps = 0);
    /// The spelling nearest to `centre` on the line of fifths. The default gives Db, Eb, F#, Ab and Bb.
    static Note fromPitchClass(int pitchClass, int centre = 0);
    /// Harte's spelling: a capital letter, then sharps or flats.
    static std::optional<Note> parse(QStringView text);

    int pitchClass() const { return pitchClassOf(7 * fifths); }
    QChar letter() const;
    /// Negative for flats.
    int sharps() const;
    QString name() const;
    /// Transposing back restores the spelling, unless a double sharp or flat had to be avoided.
    Note transposed(int semitones) const;

    bool operator==(const Note&) const = default;
};

/// An interval above a chord's root, such as b7.
struct Degree {
    int number = 1;
    int sharps = 0;

    static std::optional<Degree> parse(QStringView text);
    static Degree between(Note root, Note note);
    /// The usual name of an interval within the octave.
    static Degree fromSemitones(int semitones);

    int semitones() const;
    Note above(Note root) const;
    QString name() const;

    bool operator==(const Degree&) const = default;
};

} // namespace chordline
