#pragma once

#include "core/harmony/chord.h"

namespace chordline {

struct Key {
    Note tonic;
    bool minor = false;

    /// With the spelling that has the fewer sharps or flats.
    static Key fromPitchClass(int pitchClass, bool minor);
    /// "E:maj", "F#:minor", "Bb major", "Am" or a bare tonic.
    static std::optional<Key> parse(const QString& text);

    /// "E:maj" or "F#:min".
    QString label() const;
    /// The chord with its root spelled as this key would have it.
    Chord spelled(const Chord& chord) const;
    /// The chord's function, such as "vi7" or "bVII"; empty for no chord.
    QString numeral(const Chord& chord) const;

    bool operator==(const Key&) const = default;
};

} // namespace chordline
