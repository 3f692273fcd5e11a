#include "core/language/symbols.h"

#include "core/harmony/vocabulary.h"

#include <bit>

namespace chordline {
namespace {

Chord onC(const Shorthand* shorthand) {
    return {Chord::Kind::Pitched, {}, shorthand, {}, {}};
}

const std::vector<Chord>& seventeenTypes() {
    static const std::vector<Chord> types = [] {
        std::vector<Chord> chords;
        for (const QString& name :
             u"maj min 7 min7 maj7 sus4 sus2 maj6 min6 dim aug dim7 hdim7 minmaj7 9 min9 maj9"_qs.split(u' '))
            chords.push_back(onC(Shorthand::find(name)));
        return chords;
    }();
    return types;
}

/// The written shorthand decides. A bare list of degrees, or a later shorthand, takes the type with the nearest notes.
Chord shorthandType(const Chord& chord) {
    const PitchSet notes = (chord.shorthand ? onC(chord.shorthand) : chord).intervals();
    const auto distance = [&](const Chord& type) { return std::popcount(unsigned(type.intervals() ^ notes)); };
    return *std::min_element(seventeenTypes().begin(), seventeenTypes().end(),
                             [&](const Chord& a, const Chord& b) { return distance(a) < distance(b); });
}

Chord triadType(const Chord& chord) {
    return reduced(shorthandType(chord), Vocabulary::MajorMinor);
}

} // namespace

Dictionary::Dictionary(Scheme scheme) : m_scheme(scheme) {
    if (scheme != Scheme::Harte)
        for (const Chord& type : seventeenTypes())
            add(type);
}

Symbol Dictionary::add(const Chord& chord) {
    const Chord type = m_scheme == Scheme::MajorMinor
                           ? triadType(chord)
                           : (m_scheme == Scheme::Shorthand ? shorthandType(chord) : chord.withRoot({}));
    const QString name =
        m_scheme == Scheme::Sound ? QString::number(12 * type.intervals() + type.bassInterval()) : type.label();
    if (!m_typeByName.contains(name)) {
        m_typeByName[name] = int(m_types.size());
        m_types.push_back(type);
        m_triads.push_back(ellisClass(triadType(type)));
        const bool inEveryKey = m_scheme != Scheme::Harte;
        m_known.resize(m_known.size() + 12, inEveryKey ? 1 : 0);
        m_size += inEveryKey ? 12 : 0;
    }
    const Symbol symbol = 12 * m_typeByName[name] + chord.root.pitchClass();
    m_size += std::exchange(m_known[symbol], 1) == 0 ? 1 : 0;
    return symbol;
}

Sentence Dictionary::add(const Segments& labels, int tonic) {
    Sentence sentence;
    for (const Segment& segment : labels)
        if (segment.chord.isPitched())
            sentence.push_back(add(
                segment.chord.withRoot(Note::fromPitchClass(pitchClassOf(segment.chord.root.pitchClass() - tonic)))));
    return sentence;
}

} // namespace chordline
