#include "core/harmony/name_reading.h"

#include "core/support/error.h"

#include <QRegularExpression>

#include <algorithm>

namespace chordline {

namespace {

/// Text that is consumed from the front.
struct Cursor {
    QStringView rest;

    bool take(std::initializer_list<QStringView> words, Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive) {
        for (const QStringView word : words) {
            if (rest.startsWith(word, sensitivity)) {
                rest = rest.mid(word.size());
                return true;
            }
        }
        return false;
    }

    int takeNumber() {
        for (const int number : {13, 11, 9, 7, 6, 5, 4, 3, 2, 1})
            if (take({QString::number(number)}))
                return number;
        return 0;
    }
};

std::optional<Note> takeLetter(Cursor& cursor, NoteNaming naming) {
    for (int step = 0; naming == NoteNaming::Solfege && step < 7; ++step)
        if (cursor.take({noteName(Note::fromLetter(scaleLetters[step]), naming)}) ||
            (step == 1 && cursor.take({u"Ré"})))
            return Note::fromLetter(scaleLetters[step]);
    if (cursor.take({u"H"}))
        return Note::fromLetter(u'B');
    if (cursor.rest.isEmpty() || !scaleLetters.contains(cursor.rest[0].toUpper()))
        return std::nullopt;
    const QChar letter = cursor.rest[0].toUpper();
    cursor.rest = cursor.rest.mid(1);
    if (naming != NoteNaming::German)
        return Note::fromLetter(letter);
    const bool contracted =
        (letter == u'A' || letter == u'E') && !cursor.rest.startsWith(u"sus") && cursor.take({u"s"});
    const bool flatB = letter == u'B' && !cursor.rest.startsWith(u'b');
    return Note::fromLetter(letter, contracted || flatB ? -1 : 0);
}

std::optional<Note> takeNote(Cursor& cursor, NoteNaming naming) {
    auto note = takeLetter(cursor, naming);
    const bool german = naming == NoteNaming::German;
    while (note) {
        if (cursor.take({u"#"}) || (german && cursor.take({u"is"})))
            note->fifths += 7;
        else if (cursor.take({u"b"}, Qt::CaseSensitive) || (german && cursor.take({u"es"})))
            note->fifths -= 7;
        else
            break;
    }
    return note;
}

/// Collects the degrees that the words after a root ask for.
class QualityReader {
public:
    explicit QualityReader(QStringView text) : m_cursor{text} {}

    std::vector<Degree> read() {
        readTriad();
        readExtension();
        while (!m_cursor.rest.isEmpty())
            readModifier();
        return m_degrees;
    }

private:
    bool takeMajor() {
        return m_cursor.take({u"major", u"maj", u"Δ", u"^", u"j"}) ||
               (!m_cursor.rest.startsWith(u"mi", Qt::CaseInsensitive) && m_cursor.take({u"M"}, Qt::CaseSensitive));
    }

    void readTriad() {
        const bool delta = m_cursor.rest.startsWith(u'Δ') || m_cursor.rest.startsWith(u'^');
        if (takeMajor()) {
            m_seventh = 0;
            if (delta)
                set({7, 0});
        } else if (m_cursor.take({u"ø", u"hdim"})) {
            m_degrees = {{3, -1}, {5, -1}, {7, -1}};
        } else if (!m_cursor.rest.startsWith(u"omit") && m_cursor.take({u"dim", u"°", u"º", u"o"})) {
            m_degrees = {{3, -1}, {5, -1}};
            m_seventh = -2;
        } else if (m_cursor.take({u"aug", u"+"})) {
            set({5, 1});
        } else if (m_cursor.take({u"minor", u"min", u"mi", u"m", u"-"})) {
            set({3, -1});
        }
    }

    void readExtension() {
        if (m_cursor.rest == u"2")
            throw Error(Text::tr("“2” can mean sus2 or add9; type one of those"));
        const bool plainTriad = m_degrees == std::vector<Degree>{{3, 0}, {5, 0}};
        const int number = m_cursor.takeNumber();
        if (number == 6) {
            set({6, 0});
            if (m_cursor.take({u"/9", u"9"}))
                set({9, 0});
        } else if (plainTriad && (number == 5 || number == 1)) {
            remove(3);
            remove(number == 1 ? 5 : 3);
        } else if (plainTriad && number == 4) {
            suspend(4);
        } else if (number != 0) {
            stackThirds(number);
        }
    }

    void readModifier() {
        if (m_cursor.take({u"(", u")", u",", u" "}))
            return;
        if (m_cursor.take({u"alt"}))
            throw Error(Text::tr("“alt” names no fixed notes; say which, as in 7b9 or 7#5"));
        if (m_cursor.take({u"sus"})) {
            const int number = m_cursor.takeNumber();
            suspend(number == 2 ? 2 : 4);
            if (number != 0 && number != 2 && number != 4)
                stackThirds(number);
        } else if (m_cursor.take({u"omit", u"no"})) {
            remove(requireNumber());
        } else if (takeMajor()) {
            m_seventh = 0;
            stackThirds(std::max(7, m_cursor.takeNumber()));
        } else if (m_cursor.rest == u"+" || m_cursor.rest == u"aug") {
            set({5, 1});
            m_cursor.rest = {};
        } else {
            const bool added = m_cursor.take({u"add"});
            const int sharps = m_cursor.take({u"#", u"+"}) ? 1 : (m_cursor.take({u"b", u"-"}) ? -1 : 0);
            const Degree degree{requireNumber(), sharps};
            if (degree == Degree{7, 0} && !added)
                stackThirds(7);
            else if (!added && (degree.number == 5 || has({degree.number, 0})))
                set(degree);
            else if (!has(degree))
                m_degrees.push_back(degree);
        }
    }

    int requireNumber() {
        if (const int number = m_cursor.takeNumber())
            return number;
        throw Error(m_cursor.rest.isEmpty() ? Text::tr("a degree such as 9 must follow")
                                            : Text::tr("“%1” is not part of a chord name").arg(m_cursor.rest));
    }

    void stackThirds(int highest) {
        if (highest < 7)
            throw Error(Text::tr("“%1” is not part of a chord name").arg(highest));
        set({7, m_seventh});
        for (int number = 9; number <= highest; number += 2)
            set({number, 0});
    }

    void suspend(int number) {
        remove(3);
        set({number, 0});
    }
    bool has(Degree degree) const { return std::ranges::contains(m_degrees, degree); }
    void remove(int number) {
        std::erase_if(m_degrees, [&](Degree degree) { return degree.number == number; });
    }
    void set(Degree degree) {
        remove(degree.number);
        m_degrees.push_back(degree);
    }

    Cursor m_cursor;
    std::vector<Degree> m_degrees{{3, 0}, {5, 0}};
    int m_seventh = -1;
};

std::optional<Chord> asHarte(const QString& text) {
    try {
        return Chord::parse(text);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Degree> readBass(QStringView text, Note root, NoteNaming naming) {
    if (const auto degree = Degree::parse(text))
        return degree;
    Cursor cursor{text};
    const auto note = takeNote(cursor, naming);
    if (!note || !cursor.rest.isEmpty())
        throw Error(Text::tr("after the slash comes a bass note or a degree, not “%1”").arg(text));
    return note->pitchClass() == root.pitchClass() ? std::nullopt : std::optional(Degree::between(root, *note));
}

} // namespace

Chord readChordName(const QString& text, NoteNaming naming) {
    QString name = text.trimmed();
    const bool germanB = naming == NoteNaming::German && name.startsWith(u'B') && !name.contains(u':');
    if (const auto chord = germanB ? std::nullopt : asHarte(name))
        return *chord;
    name.replace(u'♭', u'b').replace(u'♯', u'#').replace(u'∆', u'Δ').replace(u'△', u'Δ').replace(u'−', u'-');
    name = name.normalized(QString::NormalizationForm_KC);
    static const QRegularExpression noChord(uR"(^(n|n\.?c\.?|no ?chord|silence)$)"_qs,
                                            QRegularExpression::CaseInsensitiveOption);
    if (noChord.match(name).hasMatch())
        return {};
    if (name == u"x")
        return Chord::unknown();

    // With a colon it is a Harte label, whose roots are English in every naming.
    const bool harte = name.contains(u':');
    Cursor cursor{name};
    const auto root = takeNote(cursor, harte ? NoteNaming::English : naming);
    if (!root)
        throw Error(Text::tr("a chord starts with a note name, N for no chord or X for unknown"));
    qsizetype slash = cursor.rest.lastIndexOf(u'/');
    if (!harte && cursor.rest.endsWith(u"6/9"))
        slash = -1;
    const QStringView quality = (slash < 0 ? cursor.rest : cursor.rest.left(slash)).trimmed();

    const QString asLabel = root->name() + quality.toString().toLower().remove(u' ');
    auto chord = harte ? asHarte(asLabel) : std::nullopt;
    if (!chord && harte && (quality.size() < 2 || quality.contains(u'(')))
        chord = Chord::parse(asLabel);
    if (!chord)
        chord = chordWithDegrees(*root, QualityReader(quality.mid(quality.startsWith(u':') ? 1 : 0)).read());
    if (slash >= 0)
        chord->bass = readBass(cursor.rest.mid(slash + 1).trimmed(), *root, naming);
    return *chord;
}

} // namespace chordline
