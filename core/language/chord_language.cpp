#include "core/language/chord_language.h"

#include "core/support/error.h"

#include <algorithm>
#include <numeric>

namespace chordline {
namespace {

Sentence changesOf(const Segments& labels, Dictionary& dictionary) {
    Sentence sentence = dictionary.add(labels);
    sentence.erase(std::ranges::unique(sentence).begin(), sentence.end());
    return sentence;
}

void requireLanguage(const Model& model) {
    if (model.kind != u"language" || model.weights.size() != TriadTable::size + AdaptiveModel::gateSize())
        throw Error(Text::tr("this is not a model of chord sequences"));
}

} // namespace

Model trainLanguage(const std::vector<LabelledSong>& songs, const Progress& progress) {
    Dictionary dictionary(Scheme::Sound);
    std::vector<Sentence> sentences;
    sentences.reserve(songs.size());
    for (const LabelledSong& song : songs)
        sentences.push_back(changesOf(song.labels, dictionary));
    const AdaptiveModel adaptive = AdaptiveModel::train(sentences, dictionary, AdaptiveModel::fullOrder, progress);
    QStringList types;
    for (const Chord& type : dictionary.types())
        types << type.label();
    Model model{u"language"_qs,
                {{u"types"_qs, types}, {u"followers"_qs, adaptive.corpus.bytes()}},
                TriadTable::train(sentences, dictionary).scores,
                u"recipe language on %1 songs"_qs.arg(songs.size())};
    model.weights.insert(model.weights.end(), adaptive.gate.begin(), adaptive.gate.end());
    return model;
}

TriadTable triadTableOf(const Model& model) {
    requireLanguage(model);
    return {{model.weights.begin(), model.weights.begin() + TriadTable::size}};
}

ChordLanguage::ChordLanguage(const Model& model) {
    requireLanguage(model);
    for (const QString& type : model.settings[u"types"_qs].toStringList())
        m_dictionary.add(Chord::parse(type));
    m_model.corpus = Followers::fromBytes(model.settings[u"followers"_qs].toByteArray(), m_dictionary.span());
    m_model.gate.assign(model.weights.begin() + TriadTable::size, model.weights.end());
}

std::vector<ChordLanguage::Guess> ChordLanguage::whatFollows(const Segments& lane, double time, int count) const {
    // About a song's worth, so that the answer is as quick in a recording of hours.
    constexpr int remembered = 150;
    const auto before = overlapping(lane, {0, time - timeTolerance});
    const Segments history(before.end() - std::min<std::ptrdiff_t>(remembered, std::ssize(before)), before.end());
    Dictionary dictionary = m_dictionary;
    const Sentence sentence = changesOf(history, dictionary);
    const std::vector<float> next = m_model.next(sentence, dictionary);

    std::vector<Symbol> order(next.size());
    std::ranges::iota(order, 0);
    if (!sentence.empty())
        std::erase(order, sentence.back());
    count = std::min(count, int(order.size()));
    std::partial_sort(order.begin(), order.begin() + count, order.end(),
                      [&](Symbol a, Symbol b) { return next[a] > next[b]; });
    std::vector<Guess> guesses;
    for (const Symbol symbol : std::span(order).first(count)) {
        const Chord chord = dictionary.chordOf(symbol);
        const auto used =
            std::ranges::find_if(history, [&](const Segment& segment) { return segment.chord.soundsLike(chord); });
        guesses.push_back({used == history.end() ? chord : used->chord, next[symbol]});
    }
    return guesses;
}

std::vector<float> ChordLanguage::surprises(const Segments& lane) const {
    Dictionary dictionary = m_dictionary;
    Sentence changes;
    std::vector<int> owners;
    for (int index = 0; index < lane.size(); ++index) {
        if (!lane[index].chord.isPitched())
            continue;
        if (const Symbol symbol = dictionary.add(lane[index].chord); changes.empty() || symbol != changes.back()) {
            changes.push_back(symbol);
            owners.push_back(index);
        }
    }
    const std::vector<float> probabilities = m_model.probabilities(changes, dictionary);
    std::vector<float> bits(lane.size());
    // Any chord may open a song.
    for (std::size_t change = 1; change < changes.size(); ++change)
        bits[owners[change]] = -std::log2(probabilities[change]);
    return bits;
}

} // namespace chordline
