#include "core/harmony/chord_names.h"

#include "core/support/error.h"

#include <algorithm>
#include <array>

namespace chordline {
namespace {

constexpr std::array<QStringView, 7> solfegeNames{u"Do", u"Re", u"Mi", u"Fa", u"Sol", u"La", u"Si"};

} // namespace

QString withMusicalSigns(QString text) {
    return text.replace(u'b', u'♭').replace(u'#', u'♯');
}

QString keyName(Key key, NoteNaming naming) {
    return (key.minor ? Text::tr("%1 minor") : Text::tr("%1 major")).arg(noteName(key.tonic, naming));
}

Chord chordWithDegrees(Note root, std::vector<Degree> degrees) {
    std::ranges::sort(degrees, {}, &Degree::semitones);
    const auto lacks = [](const std::vector<Degree>& list, Degree degree) {
        return !std::ranges::contains(list, degree);
    };
    Chord best;
    int lowestCost = std::numeric_limits<int>::max();
    for (const Shorthand& shorthand : Shorthand::all()) {
        // mir_eval cannot score these two, so typed names avoid them.
        if (shorthand.name == u"aug7" || shorthand.name == u"maj11")
            continue;
        Chord chord{Chord::Kind::Pitched, root, &shorthand, {}, {}};
        int cost = 0;
        for (const Degree degree : shorthand.degrees) {
            if (lacks(degrees, degree)) {
                chord.changes.push_back({degree, true});
                cost += 3;
            }
        }
        for (const Degree degree : degrees) {
            if (lacks(shorthand.degrees, degree)) {
                chord.changes.push_back({degree, false});
                cost += degree.number == 3 ? 5 : 2;
            }
        }
        if (cost < lowestCost) {
            lowestCost = cost;
            best = chord;
        }
    }
    return best;
}

Chord withPlainestShorthand(const Chord& chord) {
    std::vector<Degree> degrees = chord.degrees();
    std::erase(degrees, Degree());
    return chordWithDegrees(chord.root, degrees);
}

QString noteName(Note note, NoteNaming naming) {
    const int sharps = note.sharps();
    const QString signs = withMusicalSigns(note.name().mid(1));
    if (naming == NoteNaming::Solfege)
        return solfegeNames[scaleLetters.indexOf(note.letter())].toString() + signs;
    if (naming == NoteNaming::English)
        return note.letter() + signs;
    if (note.letter() == u'B' && sharps == -1)
        return u"B"_qs;
    const QString name = (note.letter() == u'B' ? QChar(u'H') : note.letter()) +
                         (sharps < 0 ? u"es"_qs : u"is"_qs).repeated(std::abs(sharps));
    return name.startsWith(u"Ae") || name.startsWith(u"Ee") ? name[0] + name.mid(2) : name;
}

QString everydayName(const Chord& chord, NoteNaming naming) {
    if (!chord.isPitched())
        return chord.kind == Chord::Kind::None ? u"N.C."_qs : u"X"_qs;
    const Chord plain = withPlainestShorthand(chord);
    QString symbol = plain.shorthand->symbol;
    QStringList extras;
    for (const auto& [degree, omitted] : plain.changes) {
        if (degree == Degree{7, -1} && !omitted && symbol.startsWith(u"sus"))
            symbol.prepend(u'7');
        else if (degree == Degree{7, -1} && !omitted && symbol == u"aug")
            symbol += u'7';
        else if (omitted)
            extras << u"no%1"_qs.arg(degree.number);
        else
            extras << (degree.sharps == 0 || degree.number == 5 ? u"add"_qs : QString()) + degree.name();
    }
    if (!extras.isEmpty())
        symbol += u'(' + extras.join(u',') + u')';
    const auto slash = chord.slashNote();
    const QString bass = slash ? u'/' + noteName(*slash, naming) : QString();
    return noteName(chord.root, naming) + withMusicalSigns(symbol) + bass;
}

} // namespace chordline
