#include "core/harmony/pitch.h"

#include <array>
#include <cmath>

namespace chordline {
namespace {

constexpr QStringView lettersByFifths = u"FCGDAEB";
constexpr std::array majorScaleFifths{0, 2, 4, -1, 1, 3, 5};
constexpr std::array majorScaleSemitones{0, 2, 4, 5, 7, 9, 11};

QString accidentals(int sharps) {
    return QString(std::abs(sharps), sharps < 0 ? u'b' : u'#');
}

std::optional<int> parseAccidentals(QStringView text) {
    if (text.count(u'#') == text.size())
        return int(text.size());
    if (text.count(u'b') == text.size())
        return -int(text.size());
    return std::nullopt;
}

} // namespace

Note Note::fromLetter(QChar letter, int sharps) {
    return {int(lettersByFifths.indexOf(letter)) - 1 + 7 * sharps};
}

Note Note::fromPitchClass(int pitchClass, int centre) {
    const int lowest = centre - 5;
    return {lowest + pitchClassOf(7 * pitchClass - lowest)};
}

std::optional<Note> Note::parse(QStringView text) {
    if (text.isEmpty() || !lettersByFifths.contains(text[0]))
        return std::nullopt;
    const auto sharps = parseAccidentals(text.mid(1));
    return sharps ? std::optional(fromLetter(text[0], *sharps)) : std::nullopt;
}

QChar Note::letter() const {
    return lettersByFifths[fifths + 1 - 7 * sharps()];
}

int Note::sharps() const {
    return int(std::floor((fifths + 1) / 7.0));
}

QString Note::name() const {
    return letter() + accidentals(sharps());
}

Note Note::transposed(int semitones) const {
    const int step = fromPitchClass(std::abs(semitones)).fifths;
    const Note moved{fifths + (semitones < 0 ? -step : step)};
    return step != 0 && std::abs(moved.sharps()) > 1 ? fromPitchClass(moved.pitchClass()) : moved;
}

std::optional<Degree> Degree::parse(QStringView text) {
    qsizetype digits = 0;
    while (digits < text.size() && (text[digits] == u'b' || text[digits] == u'#'))
        ++digits;
    const auto sharps = parseAccidentals(text.left(digits));
    const int number = text.mid(digits).toInt();
    if (!sharps || number < 1 || number > 13 || text.mid(digits) != QString::number(number))
        return std::nullopt;
    return Degree{number, *sharps};
}

Degree Degree::between(Note root, Note note) {
    const Note aboveC{note.fifths - root.fifths};
    return {int(scaleLetters.indexOf(aboveC.letter())) + 1, aboveC.sharps()};
}

Degree Degree::fromSemitones(int semitones) {
    const int pitchClass = pitchClassOf(semitones);
    return pitchClass == 8 ? Degree{5, 1} : between({}, Note::fromPitchClass(pitchClass, -1));
}

int Degree::semitones() const {
    return majorScaleSemitones[(number - 1) % 7] + 12 * ((number - 1) / 7) + sharps;
}

Note Degree::above(Note root) const {
    return {root.fifths + majorScaleFifths[(number - 1) % 7] + 7 * sharps};
}

QString Degree::name() const {
    return accidentals(sharps) + QString::number(number);
}

} // namespace chordline
