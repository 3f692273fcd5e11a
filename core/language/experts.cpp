#include "core/language/experts.h"

#include "core/support/statistics.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace chordline {

const std::vector<Expert>& Expert::all() {
    static const std::vector<Expert> experts = [] {
        std::vector<Expert> list;
        int family = 0;
        const auto add = [&](Source source, View view, Root root, std::initializer_list<int> lengths) {
            for (const int length : lengths)
                list.push_back({source, view, root, length, family});
            ++family;
        };
        add(Source::ThisSong, View::Exact, Root::Fixed, {0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 28});
        add(Source::ThisSong, View::Triads, Root::Fixed, {1, 2, 3, 5});
        add(Source::ThisSong, View::Changes, Root::Fixed, {1, 2, 3, 5});
        add(Source::ThisSong, View::BeforeLast, Root::Fixed, {2, 3, 5, 9});
        add(Source::ThisSong, View::Exact, Root::Last, {1, 2, 3, 5, 8});
        add(Source::Corpus, View::Exact, Root::Fixed, {0, 1, 2, 3});
        add(Source::Corpus, View::Triads, Root::Last, {1, 2, 3, 4});
        add(Source::Corpus, View::Exact, Root::Last, {1, 2, 3});
        add(Source::Corpus, View::Triads, Root::Home, {1, 2});
        add(Source::CorpusForNewChords, View::Triads, Root::Fixed, {0, 1, 2});
        add(Source::CorpusForNewChords, View::Triads, Root::Home, {0, 1, 2});
        add(Source::CorpusForNewChords, View::Exact, Root::Last, {1, 2});
        return list;
    }();
    return experts;
}

std::span<const Followers::Entry> Followers::after(std::uint64_t context) const {
    const auto found = m_entries.constFind(context);
    return found == m_entries.constEnd() ? std::span<const Entry>() : *found;
}

void Followers::add(std::uint64_t context, Symbol symbol, float weight, float fade) {
    std::vector<Entry>& entries = m_entries[context];
    for (std::size_t index = 0; fade != 1 && index < entries.size(); ++index)
        entries[index].weight *= fade;
    const auto found = std::ranges::find_if(entries, [&](Entry entry) { return entry.symbol == symbol; });
    if (found == entries.end())
        entries.push_back({symbol, weight});
    else if (found->weight += weight; found->weight <= 0)
        entries.erase(found);
}

QByteArray Followers::bytes() const {
    QList<std::uint64_t> contexts = m_entries.keys();
    std::ranges::sort(contexts);
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const std::uint64_t context : contexts) {
        const std::span entries = after(context);
        if (entries.size() == 1 && entries[0].weight < 2)
            continue;
        stream << quint64(context) << quint16(entries.size());
        for (const auto [symbol, weight] : entries)
            stream << quint16(symbol) << quint16(std::min(weight, 65535.0F));
    }
    return bytes;
}

Followers Followers::fromBytes(const QByteArray& bytes, int span) {
    Followers followers;
    for (QDataStream stream(bytes); !stream.atEnd();) {
        quint64 context = 0;
        quint16 count = 0;
        for (stream >> context >> count; count > 0 && !stream.atEnd(); --count) {
            quint16 symbol = 0;
            quint16 weight = 0;
            stream >> symbol >> weight;
            if (symbol < span)
                followers.m_entries[context].push_back({symbol, float(weight)});
        }
    }
    return followers;
}

std::optional<SongSoFar::Context> SongSoFar::contextFor(const Expert& expert) const {
    const bool changes = expert.view == Expert::View::Changes;
    const Sentence& chords = changes ? m_changes : m_chords;
    if (expert.length > int(chords.size()) || (chords.empty() && expert.root != Expert::Root::Fixed))
        return std::nullopt;
    const int shift = expert.root == Expert::Root::Fixed
                          ? 0
                          : (expert.root == Expert::Root::Last ? chords.back() % 12 : indexOfMax(m_rootUse));
    // The opening chord has a context of its own.
    std::uint64_t key =
        extendedKey(extendedKey(expert.family, expert.length), changes ? m_repeats : int(chords.empty()));
    for (const Symbol symbol :
         std::span(chords).last(expert.length).first(expert.length - (expert.view == Expert::View::BeforeLast ? 1 : 0)))
        key = extendedKey(
            key,
            transposedSymbol(expert.view == Expert::View::Triads ? m_dictionary.simplified(symbol) : symbol, -shift));
    return Context{key, shift};
}

int SongSoFar::lastUse(Symbol symbol) const {
    const auto recent = m_chords.rbegin() + std::min(5, size());
    const auto found = std::find(m_chords.rbegin(), recent, symbol);
    return found != recent ? int(found - m_chords.rbegin()) : (symbol >= 0 && hasUsed(symbol) ? 5 : 6);
}

void SongSoFar::append(Symbol symbol) {
    constexpr float openingChordShare = 2.5F;
    m_rootUse[symbol % 12] += m_chords.empty() ? openingChordShare : 1;
    m_repeats = !m_chords.empty() && m_chords.back() == symbol ? m_repeats + 1 : 0;
    if (m_repeats == 0)
        m_changes.push_back(symbol);
    m_chords.push_back(symbol);
    m_used[symbol] = 1;
}

} // namespace chordline
