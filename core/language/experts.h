#pragma once

#include "core/language/symbols.h"

namespace chordline {

/// One way to guess the next chord: by what followed the same context before.
struct Expert {
    enum class View : std::uint8_t {
        Exact,
        /// Earlier chords count only as major or minor triads.
        Triads,
        /// A chord that repeats counts once, with how often the last has repeated.
        Changes,
        /// The last chord is passed over, so that a repeat is followed through a chord that differs.
        BeforeLast,
    };
    enum class Root : std::uint8_t {
        Fixed,
        /// All is transposed so that the last chord stands on C.
        Last,
        /// The same, for the root that the song has used most so far.
        Home,
    };
    enum class Source : std::uint8_t {
        ThisSong,
        Corpus,
        /// The corpus, asked only about chords that this song has not used yet.
        CorpusForNewChords,
    };

    Source source;
    View view;
    Root root;
    int length;
    /// Experts that differ only in length form a family, shortest first.
    int family;

    static const std::vector<Expert>& all();
    static int familyCount() { return all().back().family + 1; }
};

/// What followed each context, for all experts.
class Followers {
public:
    struct Entry {
        Symbol symbol;
        float weight;
    };

    std::span<const Entry> after(std::uint64_t context) const;
    /// Earlier followers are first multiplied by `fade`. A negative weight takes an observation back.
    void add(std::uint64_t context, Symbol symbol, float weight, float fade = 1);

    /// Without the contexts that were met only once, which are most of them.
    QByteArray bytes() const;
    /// Symbols from `span` upwards are dropped.
    static Followers fromBytes(const QByteArray& bytes, int span);

private:
    QHash<std::uint64_t, std::vector<Entry>> m_entries;
};

/// The chords of a song so far, as the experts see them.
class SongSoFar {
public:
    struct Context {
        std::uint64_t key;
        /// Semitones from the stored followers to the real ones.
        int shift;
    };

    explicit SongSoFar(const Dictionary& dictionary) : m_dictionary(dictionary), m_used(dictionary.span()) {}

    /// Nothing while the song is shorter than the expert's context.
    std::optional<Context> contextFor(const Expert& expert) const;
    bool hasUsed(Symbol symbol) const { return m_used[symbol] != 0; }
    /// From 0 to 4 for a chord that was last played that many chords before the last, 5 for earlier and 6 for never.
    int lastUse(Symbol symbol) const;
    int size() const { return int(m_chords.size()); }
    void append(Symbol symbol);

private:
    const Dictionary& m_dictionary;
    Sentence m_chords;
    Sentence m_changes;
    int m_repeats = 0;
    std::array<float, 12> m_rootUse{};
    std::vector<char> m_used;
};

} // namespace chordline
