#pragma once

#include "core/harmony/chord.h"
#include "core/timeline/segment.h"

#include <QHash>

namespace chordline {

/// How much of a label a language model sees. The first three are Scholz, Vincent and Bimbot's.
enum class Scheme : std::uint8_t {
    MajorMinor,
    Shorthand,
    Harte,
    /// Root, notes and bass, however they are spelled, in every key.
    Sound,
};

/// A chord as a language model sees it: 12 · type + root.
using Symbol = int;
using Sentence = std::vector<Symbol>;

constexpr Symbol transposedSymbol(Symbol symbol, int semitones) {
    return symbol / 12 * 12 + pitchClassOf(symbol + semitones);
}

/// The symbols of a scheme. Those of Harte and Sound are added as they are met.
class Dictionary {
public:
    explicit Dictionary(Scheme scheme);

    /// The chord must have a root.
    Symbol add(const Chord& chord);
    /// Time without a pitched chord is left out. Roots count from `tonic`.
    Sentence add(const Segments& labels, int tonic = 0);

    int size() const { return m_size; }
    /// One more than the highest symbol.
    int span() const { return int(m_known.size()); }
    bool has(Symbol symbol) const { return m_known[symbol] != 0; }
    /// The major (0 to 11) or minor (12 to 23) triad.
    Symbol simplified(Symbol symbol) const { return m_triads[symbol / 12] + symbol % 12; }
    /// Each type as a chord on C.
    const std::vector<Chord>& types() const { return m_types; }
    Chord chordOf(Symbol symbol) const { return m_types[symbol / 12].withRoot(Note::fromPitchClass(symbol % 12)); }

private:
    Scheme m_scheme;
    QHash<QString, int> m_typeByName;
    std::vector<Chord> m_types;
    std::vector<Symbol> m_triads;
    std::vector<char> m_known;
    int m_size = 0;
};

/// Folds one more symbol into the key of a context. Keys of 64 bits make collisions too rare to matter.
constexpr std::uint64_t extendedKey(std::uint64_t key, int symbol) {
    key = (key + std::uint64_t(symbol + 2)) * 0x9e3779b97f4a7c15;
    return key ^ (key >> 29);
}

} // namespace chordline
