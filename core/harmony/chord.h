#pragma once

#include "core/harmony/pitch.h"

#include <cstdint>
#include <span>
#include <vector>

namespace chordline {

/// Twelve bits; bit i stands for i semitones above the root, or above C.
using PitchSet = std::uint16_t;

constexpr bool contains(PitchSet set, int semitones) {
    return ((set >> pitchClassOf(semitones)) & 1) != 0;
}

constexpr PitchSet rotated(PitchSet set, int semitones) {
    const int shift = pitchClassOf(semitones);
    return PitchSet((set << shift | set >> (12 - shift)) & 0xfff);
}

/// A named quality. This one table drives parsing, printing and scoring.
struct Shorthand {
    QString name;
    /// As a lead sheet writes it after the root.
    QString symbol;
    /// The root is left out.
    std::vector<Degree> degrees;

    static std::span<const Shorthand> all();
    static const Shorthand* find(QStringView name);
};

/// A Harte label, exactly as it was spelled.
struct Chord {
    enum class Kind : std::uint8_t { None, Unknown, Pitched };
    struct Change {
        Degree degree;
        bool omitted = false;
        bool operator==(const Change&) const = default;
    };

    Kind kind = Kind::None;
    Note root;
    /// Null for a bare root, which is major, and for a bare list of degrees.
    const Shorthand* shorthand = nullptr;
    std::vector<Change> changes;
    std::optional<Degree> bass;

    static Chord unknown();
    /// Throws Error with the reason when the text is not Harte syntax.
    static Chord parse(QStringView label);

    bool isPitched() const { return kind == Kind::Pitched; }
    QString label() const;
    Chord transposed(int semitones) const;
    Chord withRoot(Note note) const;
    /// The bass is spelled as the chord spells that note, if it has it.
    Chord withBass(int semitones) const;

    /// The sounding degrees from the root upwards, without the bass.
    std::vector<Degree> degrees() const;
    /// Above the root, without the bass. Ninths and beyond are folded into the octave or left out.
    PitchSet intervals(bool foldExtensions = true) const;
    /// Above C, with the bass.
    PitchSet pitchClasses() const;
    int bassInterval() const { return bass ? pitchClassOf(bass->semitones()) : 0; }
    /// The note that is written after a slash; none when the bass is the root.
    std::optional<Note> slashNote() const;
    /// Same root, notes and bass, however they are spelled.
    bool soundsLike(const Chord& other) const;

    bool operator==(const Chord&) const = default;
};

} // namespace chordline
