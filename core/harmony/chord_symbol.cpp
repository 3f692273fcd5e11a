#include "core/harmony/chord_symbol.h"

#include "core/harmony/vocabulary.h"

#include <QRegularExpression>

namespace chordline {
namespace {

/// What follows the root in the everyday name.
QString qualityOf(Chord chord) {
    chord.bass.reset();
    return everydayName(chord.withRoot({})).mid(1);
}

QString nashvilleNumber(Note note, Key key) {
    return withMusicalSigns(
        Degree::between(key.tonic, Note::fromPitchClass(note.pitchClass(), key.tonic.fifths)).name());
}

} // namespace

QString ChordSymbol::text() const {
    const bool clashes = !raised.isEmpty() && base.back().isDigit() && raised.front().isDigit();
    const QString quality = raised.startsWith(u'o') ? u'°' + raised.mid(1) : raised;
    return base + (clashes ? u'(' + quality + u')' : quality) + bass;
}

ChordSymbol symbolOf(const Chord& chord, Key key, SymbolStyle style, NoteNaming naming) {
    if (style == SymbolStyle::Harte)
        return {chord.label()};
    if (!chord.isPitched())
        return {chord.kind == Chord::Kind::None ? everydayName(chord) : u"?"_qs};

    QString raised = qualityOf(chord).replace(u"m7♭5"_qs, u"ø"_qs).replace(u"aug"_qs, u"+"_qs);
    raised.replace(u"dim"_qs, u"o"_qs);
    if (raised.count(u'(') == 1 && raised.startsWith(u"(add"))
        raised = raised.mid(1).chopped(1);
    const bool minor = raised.startsWith(u'm') && !raised.startsWith(u"maj");
    raised.remove(0, minor ? 1 : 0);

    const auto nameOf = [&](Note note) {
        return style == SymbolStyle::Everyday ? noteName(note, naming) : nashvilleNumber(note, key);
    };
    const auto slash = chord.slashNote();
    const QString bass = slash ? u'/' + nameOf(*slash) : QString();
    if (style == SymbolStyle::Roman)
        return {withMusicalSigns(key.numeral(reduced(chord, Vocabulary::MajorMinor))), raised, bass};
    return {nameOf(chord.root) + (minor ? u"m"_qs : QString()), raised, bass};
}

QString typedName(const Chord& chord) {
    static const QRegularExpression brackets(u"[(),]"_qs);
    return everydayName(chord).replace(u'♭', u'b').replace(u'♯', u'#').remove(brackets);
}

Chord simplified(const Chord& chord, Detail detail) {
    if (detail == Detail::Full || !chord.isPitched())
        return chord;
    const bool sevenths = detail == Detail::Sevenths;
    Chord plain = reduced(chord, sevenths ? Vocabulary::Sevenths : Vocabulary::MajorMinor);
    const PitchSet notes = chord.intervals(false);
    if (contains(notes, 7))
        return plain;
    if (contains(notes, 3) && contains(notes, 6)) {
        const QStringView withSeventh = contains(notes, 10) ? QStringView(u"hdim7") : QStringView(u"dim7");
        plain.shorthand =
            Shorthand::find(sevenths && (contains(notes, 9) || contains(notes, 10)) ? withSeventh : u"dim");
    } else if (contains(notes, 4) && contains(notes, 8)) {
        plain.shorthand = Shorthand::find(u"aug");
    }
    return plain;
}

} // namespace chordline
