#include "core/harmony/chord.h"

#include "core/support/error.h"

#include <algorithm>
#include <array>

namespace chordline {
namespace {

Degree requireDegree(QStringView text) {
    if (const auto degree = Degree::parse(text))
        return *degree;
    throw Error(Text::tr("“%1” is not a degree; degrees run from 1 to 13, after any b or #").arg(text));
}

Shorthand define(const char* name, const char* symbol, const char* degrees) {
    Shorthand shorthand{QString::fromUtf8(name), QString::fromUtf8(symbol), {}};
    for (const QString& degree : QString::fromUtf8(degrees).split(u' ', Qt::SkipEmptyParts))
        shorthand.degrees.push_back(requireDegree(degree));
    return shorthand;
}

const std::vector<Degree>& impliedDegrees(const Chord& chord) {
    static const std::vector<Degree> none;
    static const std::vector<Degree> major = Shorthand::all().front().degrees;
    if (chord.shorthand)
        return chord.shorthand->degrees;
    return chord.changes.empty() ? major : none;
}

void parseBody(QStringView body, Chord& chord) {
    const qsizetype bracket = body.indexOf(u'(');
    const QStringView name = bracket < 0 ? body : body.left(bracket);
    if (body.isEmpty())
        throw Error(Text::tr("a quality such as maj or min7 must follow the colon"));
    chord.shorthand = Shorthand::find(name);
    if (!name.isEmpty() && !chord.shorthand)
        throw Error(Text::tr("“%1” is not a Harte quality").arg(name));
    if (bracket < 0)
        return;
    if (!body.endsWith(u')'))
        throw Error(Text::tr("the list of degrees must end with a closing bracket"));
    for (const QStringView item : body.mid(bracket + 1).chopped(1).split(u',')) {
        const bool omitted = item.startsWith(u'*');
        chord.changes.push_back({requireDegree(item.mid(omitted ? 1 : 0)), omitted});
    }
}

} // namespace

std::span<const Shorthand> Shorthand::all() {
    static const std::vector<Shorthand> table{
        define("maj", "", "3 5"),
        define("min", "m", "b3 5"),
        define("7", "7", "3 5 b7"),
        define("min7", "m7", "b3 5 b7"),
        define("maj7", "maj7", "3 5 7"),
        define("sus4", "sus4", "4 5"),
        define("sus2", "sus2", "2 5"),
        define("maj6", "6", "3 5 6"),
        define("min6", "m6", "b3 5 6"),
        define("dim", "dim", "b3 b5"),
        define("aug", "aug", "3 #5"),
        define("dim7", "dim7", "b3 b5 bb7"),
        define("hdim7", "m7b5", "b3 b5 b7"),
        define("minmaj7", "m(maj7)", "b3 5 7"),
        define("aug7", "7#5", "3 #5 b7"),
        define("9", "9", "3 5 b7 9"),
        define("min9", "m9", "b3 5 b7 9"),
        define("maj9", "maj9", "3 5 7 9"),
        define("11", "11", "3 5 b7 9 11"),
        define("min11", "m11", "b3 5 b7 9 11"),
        define("maj11", "maj11", "3 5 7 9 11"),
        define("13", "13", "3 5 b7 9 11 13"),
        define("min13", "m13", "b3 5 b7 9 11 13"),
        define("maj13", "maj13", "3 5 7 9 11 13"),
        define("5", "5", "5"),
        define("1", "1", ""),
    };
    return table;
}

const Shorthand* Shorthand::find(QStringView name) {
    const auto found = std::find_if(all().begin(), all().end(), [&](const Shorthand& s) { return s.name == name; });
    return found == all().end() ? nullptr : &*found;
}

Chord Chord::unknown() {
    Chord chord;
    chord.kind = Kind::Unknown;
    return chord;
}

Chord Chord::parse(QStringView label) {
    if (label == u"N")
        return {};
    if (label == u"X")
        return unknown();
    Chord chord;
    chord.kind = Kind::Pitched;
    const qsizetype slash = label.indexOf(u'/');
    const QStringView head = slash < 0 ? label : label.left(slash);
    const qsizetype colon = head.indexOf(u':');
    const QStringView rootName = colon < 0 ? head : head.left(colon);
    const auto root = Note::parse(rootName);
    if (!root)
        throw Error(Text::tr("“%1” is not a root; a root is a letter from A to G, then any b or #").arg(rootName));
    chord.root = *root;
    if (colon >= 0)
        parseBody(head.mid(colon + 1), chord);
    if (slash >= 0)
        chord.bass = requireDegree(label.mid(slash + 1));
    return chord;
}

QString Chord::label() const {
    if (!isPitched())
        return kind == Kind::None ? u"N"_qs : u"X"_qs;
    QString text = root.name();
    if (shorthand || !changes.empty())
        text += u':';
    if (shorthand)
        text += shorthand->name;
    for (const Change& change : changes) {
        text += &change == changes.data() ? u'(' : u',';
        text += change.omitted ? u'*' + change.degree.name() : change.degree.name();
    }
    if (!changes.empty())
        text += u')';
    return bass ? text + u'/' + bass->name() : text;
}

Chord Chord::transposed(int semitones) const {
    return withRoot(root.transposed(semitones));
}

Chord Chord::withRoot(Note note) const {
    Chord chord = *this;
    if (isPitched())
        chord.root = note;
    return chord;
}

Chord Chord::withBass(int semitones) const {
    Chord chord = *this;
    chord.bass = semitones == 0 ? std::nullopt : std::optional(Degree::fromSemitones(semitones));
    for (const Degree degree : degrees())
        if (semitones != 0 && degree.semitones() == semitones)
            chord.bass = degree;
    return chord;
}

std::vector<Degree> Chord::degrees() const {
    if (!isPitched())
        return {};
    std::vector<Degree> sounding = impliedDegrees(*this);
    sounding.emplace_back();
    for (const Change& change : changes) {
        std::erase_if(sounding, [&](Degree degree) { return degree.semitones() == change.degree.semitones(); });
        if (!change.omitted)
            sounding.push_back(change.degree);
    }
    std::ranges::sort(sounding, {}, &Degree::semitones);
    return sounding;
}

PitchSet Chord::intervals(bool foldExtensions) const {
    if (!isPitched())
        return 0;
    // Counting, rather than setting and clearing bits, makes the order of the list immaterial.
    std::array<int, 12> counts{1};
    const auto count = [&](Degree degree, int amount) {
        if (foldExtensions || degree.semitones() < 12)
            counts[pitchClassOf(degree.semitones())] += amount;
    };
    for (const Degree degree : impliedDegrees(*this))
        count(degree, 1);
    for (const Change& change : changes)
        count(change.degree, change.omitted ? -1 : 1);
    PitchSet set = 0;
    for (int semitones = 0; semitones < 12; ++semitones)
        set |= counts[semitones] > 0 ? 1 << semitones : 0;
    return set;
}

PitchSet Chord::pitchClasses() const {
    return isPitched() ? rotated(intervals() | 1 << bassInterval(), root.pitchClass()) : 0;
}

std::optional<Note> Chord::slashNote() const {
    return bass && bassInterval() != 0 ? std::optional(bass->above(root)) : std::nullopt;
}

bool Chord::soundsLike(const Chord& other) const {
    return kind == other.kind && root.pitchClass() == other.root.pitchClass() &&
           bassInterval() == other.bassInterval() && pitchClasses() == other.pitchClasses();
}

} // namespace chordline
