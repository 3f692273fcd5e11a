#include "core/chart/progression.h"

#include "core/harmony/name_reading.h"
#include "core/harmony/vocabulary.h"
#include "core/support/error.h"

#include <QRegularExpression>

namespace chordline {
namespace {

QRegularExpressionMatch matchNumeral(const QString& word) {
    static const QRegularExpression numeral(u"^([b♭#♯]?)(?i:(vii|vi|v|iv|iii|ii|i))(?![IViv])"_qs);
    return numeral.match(word);
}

/// In a minor key, the third, sixth and seventh degrees are those of its own scale.
Chord chordOfNumeral(const QRegularExpressionMatch& match, bool minorKey) {
    static const QStringList numerals = u"i ii iii iv v vi vii"_qs.split(u' ');
    Degree degree{int(numerals.indexOf(match.captured(2).toLower())) + 1, 0};
    const bool minor = match.captured(2).front().isLower();
    if (!match.captured(1).isEmpty())
        degree.sharps = u"b♭"_qs.contains(match.captured(1)) ? -1 : 1;
    else if (minorKey && (degree.number == 3 || degree.number == 6 || (degree.number == 7 && !minor)))
        degree.sharps = -1;
    return chordOfEllisClass(pitchClassOf(degree.semitones()) + (minor ? 12 : 0));
}

int triadOf(const Segment& segment) {
    return triadClass(segment.chord);
}

/// Neighbours on the same triad become one, and a short rest does not part them.
Segments changesOf(const Segments& lane) {
    constexpr double shortRest = 2;
    Segments changes;
    for (const Segment& segment : lane) {
        if (!segment.chord.isPitched() && segment.length() < shortRest)
            continue;
        if (changes.isEmpty() || triadOf(changes.last()) != triadOf(segment))
            changes << segment;
        changes.last().end = segment.end;
    }
    return changes;
}

} // namespace

Progression::Progression(const QString& text, NoteNaming naming) : m_naming(naming) {
    static const QRegularExpression separators(uR"([\s,|–→>]+|-(?=[A-HIViv♭]|b[IViv])|(?<=\s)-(?=\s))"_qs);
    QStringList words = text.split(separators, Qt::SkipEmptyParts);
    words.removeAll(u"-"_qs);
    const bool minorKey =
        std::ranges::any_of(words, [](const QString& word) { return matchNumeral(word).captured() == u"i"; });
    for (const QString& word : words) {
        const auto numeral = matchNumeral(word);
        m_steps << Segment({}, numeral.hasMatch() ? chordOfNumeral(numeral, minorKey) : readChordName(word, naming));
    }
    m_steps = changesOf(m_steps);
    if (m_steps.size() < 2)
        throw Error(Text::tr("a progression needs two different chords or more, such as ii V I or Am F C G"));
}

QList<Progression::Place> Progression::findIn(const Segments& lane) const {
    const Segments changes = changesOf(lane);
    QList<Place> places;
    for (qsizetype first = 0; first + m_steps.size() <= changes.size(); ++first) {
        const std::span run = std::span(changes).subspan(first, m_steps.size());
        const int shift = run.front().chord.root.pitchClass() - m_steps.first().chord.root.pitchClass();
        const auto fits = [&](const Segment& heard, const Segment& asked) {
            return triadOf(heard) == triadOf({{}, asked.chord.transposed(shift)});
        };
        if (!std::ranges::equal(run, m_steps, fits))
            continue;
        QStringList names;
        for (const Segment& segment : run)
            names << everydayName(segment.chord, m_naming);
        places << Place{{run.front().start, run.back().end}, names.join(u" – ")};
    }
    return places;
}

} // namespace chordline
