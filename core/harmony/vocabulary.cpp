#include "core/harmony/vocabulary.h"

namespace chordline {
namespace {

Chord plainChord(Note root, QStringView quality) {
    return {Chord::Kind::Pitched, root, Shorthand::find(quality), {}, {}};
}

} // namespace

const QStringList& vocabularyNames() {
    static const QStringList names{u"majmin"_qs, u"sevenths"_qs, u"full"_qs};
    return names;
}

Chord reduced(const Chord& chord, Vocabulary vocabulary) {
    if (!chord.isPitched() || vocabulary == Vocabulary::Full)
        return chord;
    const PitchSet notes = chord.intervals(false);
    const bool minor = contains(notes, 3) && !contains(notes, 4);
    if (vocabulary == Vocabulary::Sevenths && contains(notes, 10))
        return plainChord(chord.root, minor ? u"min7" : u"7");
    if (vocabulary == Vocabulary::Sevenths && contains(notes, 11) && !minor)
        return plainChord(chord.root, u"maj7");
    return plainChord(chord.root, minor ? u"min" : u"maj");
}

bool belongsTo(const Chord& chord, Vocabulary vocabulary) {
    return reduced(chord, vocabulary).soundsLike(chord);
}

int ellisClass(const Chord& chord) {
    if (!chord.isPitched())
        return ellisNoChord;
    const bool minor = chord.shorthand && chord.shorthand->name.startsWith(u"min");
    return chord.root.pitchClass() + (minor ? 12 : 0);
}

int triadClass(const Chord& chord) {
    return ellisClass(reduced(chord, Vocabulary::MajorMinor));
}

Chord chordOfEllisClass(int index) {
    return index == ellisNoChord ? Chord() : plainChord(Note::fromPitchClass(index), index < 12 ? u"maj" : u"min");
}

} // namespace chordline
