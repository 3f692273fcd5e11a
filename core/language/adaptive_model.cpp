#include "core/language/adaptive_model.h"

#include "core/support/kernels.h"

#include <QSet>

#include <bit>
#include <random>

namespace chordline {
namespace {

/// In the song itself, what followed a context last time counts for more than what did before.
constexpr float songFade = 0.9F;
constexpr int featureCount = 7;
/// The values that one family's features can take, together.
constexpr int familySlots = 160;

/// An expert that has met this context before.
struct Opinion {
    std::span<const Followers::Entry> followers;
    int shift = 0;
    bool onlyNew = false;
    float total = 0;
    /// The follower that it expects most, and its weight.
    Followers::Entry favourite{-1, 0};
    std::array<std::uint16_t, featureCount> features{};
};

/// An opinion, once the true chord is known.
struct Verdict {
    float probability;
    std::array<std::uint16_t, featureCount> features;
};

std::uint16_t slotOf(int family, int slot) {
    return std::uint16_t(Expert::all().size() + 1 + std::size_t(family) * familySlots + slot);
}

/// Walks through a song, and asks the experts before each chord.
class Reader {
public:
    Reader(const AdaptiveModel& model, const Dictionary& dictionary)
        : m_model(model), m_dictionary(dictionary), m_song(dictionary) {
        consult();
    }

    /// The last is the uniform distribution, which has no followers.
    const std::vector<Opinion>& opinions() const { return m_opinions; }

    template <typename Visit>
    void forEachFollower(const Opinion& opinion, Visit visit) const {
        for (const auto [stored, weight] : opinion.followers)
            if (const Symbol symbol = transposedSymbol(stored, opinion.shift);
                m_dictionary.has(symbol) && !(opinion.onlyNew && m_song.hasUsed(symbol)))
                visit(symbol, weight);
    }

    std::vector<Verdict> read(Symbol symbol) {
        std::vector<Verdict> verdicts;
        for (const Opinion& opinion : m_opinions) {
            float found = opinion.followers.empty() ? 1 : 0;
            const Symbol sought = transposedSymbol(symbol, -opinion.shift);
            for (const auto [stored, weight] : opinion.followers)
                found += stored == sought && !(opinion.onlyNew && m_song.hasUsed(symbol)) ? weight : 0;
            verdicts.push_back({found / opinion.total, opinion.features});
        }
        m_hits = (2 * m_hits + (m_longest >= 0 && verdicts[m_longest].probability > 0.4F ? 1 : 0)) % 8;
        m_sinceNew = m_song.hasUsed(symbol) ? m_sinceNew + 1 : 0;
        for (const Expert& expert : Expert::all())
            if (const auto context =
                    expert.source == Expert::Source::ThisSong ? m_song.contextFor(expert) : std::nullopt)
                m_followers.add(context->key, transposedSymbol(symbol, -context->shift), 1,
                                expert.length > 0 ? songFade : 0.97F);
        m_song.append(symbol);
        consult();
        return verdicts;
    }

private:
    void consult() {
        m_opinions.clear();
        m_longest = -1;
        int previousFamily = -1;
        for (const Expert& expert : Expert::all()) {
            const auto context = expert.length < m_model.order ? m_song.contextFor(expert) : std::nullopt;
            if (!context)
                continue;
            const Followers& followers = expert.source == Expert::Source::ThisSong ? m_followers : m_model.corpus;
            Opinion opinion{followers.after(context->key), context->shift,
                            expert.source == Expert::Source::CorpusForNewChords};
            forEachFollower(opinion, [&](Symbol symbol, float weight) {
                opinion.total += weight;
                if (weight > opinion.favourite.weight)
                    opinion.favourite = {symbol, weight};
            });
            if (opinion.total <= 0)
                continue;
            m_longest += expert.family == 0 ? 1 : 0;
            // Only a family's last opinion, that of its longest context, keeps the mark of being so.
            if (std::exchange(previousFamily, expert.family) == expert.family)
                m_opinions.back().features[1] -= 24;
            opinion.features = featuresOf(expert, opinion);
            m_opinions.push_back(opinion);
        }
        const auto uniform = std::uint16_t(Expert::all().size());
        m_opinions.push_back(
            {{}, 0, false, float(m_dictionary.size()), {-1, 0}, {uniform, slotOf(Expert::familyCount(), 0)}});
        for (Opinion& opinion : m_opinions) {
            const int family =
                opinion.followers.empty() ? Expert::familyCount() : Expert::all()[opinion.features[0]].family;
            opinion.features[2] = slotOf(family, 48 + m_longest + 1);
            opinion.features[3] = slotOf(family, 64 + m_hits);
            const Symbol favourite = opinion.favourite.symbol;
            const auto allies = std::ranges::count_if(
                m_opinions, [&](const Opinion& other) { return other.favourite.symbol == favourite; });
            opinion.features[5] = slotOf(family, 108 + 4 * int(5 * (allies - 1) / std::ssize(m_opinions)) +
                                                     int(3.99F * opinion.favourite.weight / opinion.total));
            const bool followsLongest = m_longest >= 0 && m_opinions[m_longest].favourite.symbol == favourite;
            opinion.features[6] =
                slotOf(family, 128 + 4 * m_song.lastUse(favourite) + 2 * int(followsLongest) + m_hits % 2);
            opinion.features[4] = slotOf(family, 72 + 6 * std::min(5, int(std::bit_width(unsigned(m_sinceNew)))) +
                                                     std::min(5, int(std::bit_width(unsigned(m_song.size() / 4)))));
        }
    }

    static std::array<std::uint16_t, featureCount> featuresOf(const Expert& expert, const Opinion& opinion) {
        const bool own = expert.source == Expert::Source::ThisSong;
        const int amount =
            std::min(7, own ? int(1.5F * (opinion.total - 1)) : int(std::bit_width(unsigned(opinion.total))) - 1);
        const int variety = std::min(3, int(opinion.followers.size())) - 1;
        return {std::uint16_t(&expert - Expert::all().data()),
                slotOf(expert.family, 24 + 3 * std::max(0, amount) + variety)};
    }

    const AdaptiveModel& m_model;
    const Dictionary& m_dictionary;
    SongSoFar m_song;
    Followers m_followers;
    std::vector<Opinion> m_opinions;
    /// The opinion of the longest exact context that this song has had before.
    int m_longest = -1;
    /// Whether that one was right, for each of the last three chords.
    int m_hits = 0;
    int m_sinceNew = 0;
};

template <typename Item>
std::vector<float> sharesOf(const std::vector<Item>& items, const std::vector<float>& gate) {
    std::vector<float> shares(items.size());
    for (std::size_t index = 0; index < items.size(); ++index)
        for (const std::uint16_t feature : items[index].features)
            shares[index] += gate[feature];
    logSoftmax(shares);
    exponentiate(shares);
    return shares;
}

float mixed(const std::vector<Verdict>& verdicts, const std::vector<float>& shares) {
    float sum = 0;
    for (std::size_t index = 0; index < shares.size(); ++index)
        sum += shares[index] * verdicts[index].probability;
    return sum;
}

void countSong(const Sentence& song, const Dictionary& dictionary, float weight, Followers& corpus) {
    SongSoFar soFar(dictionary);
    // What a song repeats says no more about other songs than its first time did.
    QSet<std::uint64_t> counted;
    for (const Symbol symbol : song) {
        for (const Expert& expert : Expert::all()) {
            const bool counts = expert.source == Expert::Source::Corpus ||
                                (expert.source == Expert::Source::CorpusForNewChords && !soFar.hasUsed(symbol));
            const auto context = counts ? soFar.contextFor(expert) : std::nullopt;
            if (!context)
                continue;
            const Symbol stored = transposedSymbol(symbol, -context->shift);
            const qsizetype before = counted.size();
            counted.insert(extendedKey(context->key, stored));
            if (counted.size() > before)
                corpus.add(context->key, stored, weight);
        }
        soFar.append(symbol);
    }
}

void fitGate(std::vector<std::vector<Verdict>> chords, std::vector<float>& gate, const Progress& progress) {
    constexpr int passes = 8;
    constexpr float rate = 0.03F;
    std::mt19937 random(1);
    for (int pass = 0; pass < passes; ++pass) {
        std::shuffle(chords.begin(), chords.end(), random);
        const float step = rate * float(passes - pass) / float(passes);
        for (const std::vector<Verdict>& verdicts : chords) {
            const std::vector<float> shares = sharesOf(verdicts, gate);
            const float probability = mixed(verdicts, shares);
            for (std::size_t index = 0; index < shares.size(); ++index)
                for (const std::uint16_t feature : verdicts[index].features)
                    gate[feature] += step * shares[index] * (verdicts[index].probability / probability - 1);
        }
        progress.report(double(pass + 1) / passes);
    }
}

} // namespace

std::size_t AdaptiveModel::gateSize() {
    return slotOf(Expert::familyCount() + 1, 0);
}

AdaptiveModel AdaptiveModel::train(const std::vector<Sentence>& songs, const Dictionary& dictionary, int order,
                                   const Progress& progress) {
    AdaptiveModel model{order, {}, std::vector<float>(gateSize())};
    for (const Sentence& song : songs)
        countSong(song, dictionary, 1, model.corpus);
    // The gate learns how far to trust the corpus on a song that is not in it.
    std::vector<std::vector<Verdict>> chords;
    for (const Sentence& song : songs) {
        countSong(song, dictionary, -1, model.corpus);
        Reader reader(model, dictionary);
        for (const Symbol symbol : song)
            chords.push_back(reader.read(symbol));
        countSong(song, dictionary, 1, model.corpus);
        progress.report(0.8 * double(&song - songs.data()) / double(songs.size()));
    }
    fitGate(std::move(chords), model.gate, progress.part(0.8, 1));
    return model;
}

std::vector<float> AdaptiveModel::probabilities(const Sentence& song, const Dictionary& dictionary) const {
    Reader reader(*this, dictionary);
    std::vector<float> result;
    for (const Symbol symbol : song) {
        const std::vector<Verdict> verdicts = reader.read(symbol);
        result.push_back(mixed(verdicts, sharesOf(verdicts, gate)));
    }
    return result;
}

std::vector<float> AdaptiveModel::next(const Sentence& song, const Dictionary& dictionary) const {
    Reader reader(*this, dictionary);
    for (const Symbol symbol : song)
        reader.read(symbol);
    const std::vector<float> shares = sharesOf(reader.opinions(), gate);
    std::vector<float> result(dictionary.span());
    for (Symbol symbol = 0; symbol < dictionary.span(); ++symbol)
        result[symbol] = dictionary.has(symbol) ? shares.back() / float(dictionary.size()) : 0;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const Opinion& opinion = reader.opinions()[index];
        reader.forEachFollower(
            opinion, [&](Symbol symbol, float weight) { result[symbol] += shares[index] * weight / opinion.total; });
    }
    return result;
}

} // namespace chordline
