#include "core/harmony/key.h"

#include "core/harmony/vocabulary.h"

#include <QRegularExpression>

#include <array>

namespace chordline {
namespace {

bool hasMinorThird(const Chord& chord) {
    return triadClass(chord) >= 12;
}

} // namespace

Key Key::fromPitchClass(int pitchClass, bool minor) {
    return {Note::fromPitchClass(pitchClass, minor ? 2 : 0), minor};
}

std::optional<Key> Key::parse(const QString& text) {
    static const QRegularExpression pattern(uR"(^([A-Ga-g])([b#]?)[:\s]*(?:(m|(?i:min|minor))|M|(?i:maj|major))?$)"_qs);
    const auto match = pattern.match(text.trimmed());
    const auto tonic = Note::parse(match.captured(1).toUpper() + match.captured(2));
    return tonic ? std::optional(Key{*tonic, match.hasCaptured(3)}) : std::nullopt;
}

QString Key::label() const {
    return tonic.name() + (minor ? u":min"_qs : u":maj"_qs);
}

Chord Key::spelled(const Chord& chord) const {
    // Outside the scale, major chords are borrowed from the flat side, while minor and diminished ones lead upwards.
    const int centre = tonic.fifths + (hasMinorThird(chord) ? (minor ? 0 : 2) : (minor ? -1 : 0));
    Note root = Note::fromPitchClass(chord.root.pitchClass(), centre);
    const int signature = tonic.fifths - (minor ? 3 : 0);
    const bool inScale = root.fifths >= signature - 1 && root.fifths <= signature + 5;
    if (!inScale && (root.fifths < -6 || root.fifths > 10))
        root = Note::fromPitchClass(root.pitchClass());
    return chord.withRoot(root);
}

QString Key::numeral(const Chord& chord) const {
    if (!chord.isPitched())
        return {};
    static const std::array<QString, 7> numerals{u"I"_qs, u"II"_qs, u"III"_qs, u"IV"_qs, u"V"_qs, u"VI"_qs, u"VII"_qs};
    Degree degree = Degree::between(tonic, Note::fromPitchClass(chord.root.pitchClass(), tonic.fifths));
    if (minor && degree.sharps < 0 && (degree.number == 3 || degree.number >= 6))
        degree.sharps = 0;
    QString symbol = chord.shorthand ? chord.shorthand->symbol : QString();
    QString numeral = numerals[degree.number - 1];
    if (hasMinorThird(chord)) {
        numeral = numeral.toLower();
        symbol = symbol.startsWith(u'm') ? symbol.mid(1) : symbol.replace(u"dim"_qs, u"°"_qs);
    }
    return degree.name().chopped(1) + numeral + symbol;
}

} // namespace chordline
