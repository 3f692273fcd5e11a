#include "core/language/ngrams.h"

#include "core/support/simd.h"

#include <cmath>

namespace chordline {
namespace {

constexpr int startMark = -1;

std::uint64_t withHistory(std::uint64_t shorter, const Sentence& sentence, int position, int length) {
    return length == 0 ? 1 : extendedKey(shorter, position >= length ? sentence[position - length] : startMark);
}

std::uint64_t ngramKey(std::uint64_t history, Symbol symbol) {
    return extendedKey(~history, symbol);
}

/// After a history that training never saw, all of the weight goes to the shorter one, so that none is lost.
CHORDLINE_VECTORISED void interpolate(const float* count, const float* total, float lambda, std::span<float> p) {
    for (std::size_t i = 0; i < p.size(); ++i)
        p[i] +=
            lambda * (count[i] - std::min(total[i], 1.0F) * std::max(total[i], 1.0F) * p[i]) / std::max(total[i], 1.0F);
}

CHORDLINE_VECTORISED void discount(const float* count, const float* total, const float* kinds, float by,
                                   std::span<float> p) {
    for (std::size_t i = 0; i < p.size(); ++i) {
        const float passedOn = by * kinds[i] + std::max(0.0F, 1 - total[i]);
        p[i] = (std::max(0.0F, count[i] - by) + passedOn * p[i]) / std::max(total[i], 1.0F);
    }
}

CHORDLINE_VECTORISED float weightedCost(std::span<const float> p, const float* weights) {
    float sum = 0;
    for (std::size_t i = 0; i < p.size(); ++i)
        sum -= weights[i] * quickLog(p[i]);
    return sum;
}

std::vector<float> gridOf(Smoothing smoothing) {
    std::vector<float> grid(smoothing == Smoothing::Additive ? 22 : 20);
    for (int step = 0; step < std::ssize(grid); ++step)
        grid[step] = smoothing == Smoothing::Additive ? 0.01F * std::pow(500.0F, float(step) / 21)
                                                      : std::lerp(0.01F, 0.995F, float(step) / 19);
    return grid;
}

} // namespace

const QStringList& smoothingNames() {
    static const QStringList names = u"none additive jm kn adaptive"_qs.split(u' ');
    return names;
}

void NgramCounts::add(const Sentence& sentence) {
    for (int position = 0; position < int(sentence.size()); ++position) {
        std::uint64_t key = 0;
        for (int length = 0; length < m_order; ++length) {
            const std::uint64_t shorter = std::exchange(key, withHistory(key, sentence, position, length));
            const bool novel = ++m_ngrams[ngramKey(key, sentence[position])].count == 1;
            History& history = m_histories[key];
            ++history.total;
            history.kinds += novel ? 1 : 0;
            if (novel && length > 0) {
                ++m_ngrams[ngramKey(shorter, sentence[position])].novelCount;
                ++m_histories[shorter].novelTotal;
            }
        }
    }
}

void NgramCounts::lookUp(const Sentence& sentence, float weight, NgramEvidence& evidence) const {
    evidence.levels.resize(m_order);
    for (int position = 0; position < int(sentence.size()); ++position) {
        evidence.positions.push_back(position);
        evidence.weights.push_back(weight);
        std::uint64_t key = 0;
        for (int length = 0; length < m_order; ++length) {
            key = withHistory(key, sentence, position, length);
            const History history = m_histories.value(key);
            const Ngram ngram = history.total > 0 ? m_ngrams.value(ngramKey(key, sentence[position])) : Ngram();
            NgramEvidence::Level& level = evidence.levels[length];
            level.count.push_back(float(ngram.count));
            level.total.push_back(float(history.total));
            level.kinds.push_back(float(history.kinds));
            level.novelCount.push_back(float(ngram.novelCount));
            level.novelTotal.push_back(float(history.novelTotal));
        }
    }
}

std::vector<float> ngramProbabilities(const NgramEvidence& evidence, const NgramSettings& settings,
                                      int dictionarySize) {
    std::vector<float> p(evidence.positions.size(), 1 / float(dictionarySize));
    if (settings.smoothing == Smoothing::None || settings.smoothing == Smoothing::Additive) {
        const NgramEvidence::Level& top = evidence.levels[settings.order - 1];
        for (std::size_t i = 0; i < p.size(); ++i) {
            // The opening is one event of N - 1 chords, so each of its prefixes has the δ of all its continuations.
            const int open = std::clamp(settings.order - 2 - evidence.positions[i], 0, 20);
            const double delta = settings.parameters.empty()
                                     ? 0
                                     : settings.parameters[0] * (open > 0 ? std::pow(dictionarySize, open) : 1);
            const double total = top.total[i] + delta * dictionarySize;
            p[i] = total > 0 ? float((top.count[i] + delta) / total) : p[i];
        }
        return p;
    }
    for (int length = 0; length < settings.order; ++length) {
        const NgramEvidence::Level& level = evidence.levels[length];
        const bool top = length + 1 == settings.order;
        if (settings.smoothing == Smoothing::JelinekMercer)
            interpolate(level.count.data(), level.total.data(), settings.parameters[length], p);
        else
            discount((top ? level.count : level.novelCount).data(), (top ? level.total : level.novelTotal).data(),
                     level.kinds.data(), settings.parameters[length], p);
    }
    return p;
}

NgramSettings selectNgramSettings(const NgramEvidence& evidence, Smoothing smoothing, int lowestOrder, int highestOrder,
                                  int dictionarySize) {
    const auto costOf = [&](const NgramSettings& settings) {
        return weightedCost(ngramProbabilities(evidence, settings, dictionarySize), evidence.weights.data());
    };
    const std::vector<float> grid = gridOf(smoothing);
    std::pair<float, NgramSettings> best{std::numeric_limits<float>::max(), {}};
    NgramSettings settings{smoothing, 0, {}};
    for (settings.order = lowestOrder; settings.order <= highestOrder; ++settings.order) {
        const int count = smoothing == Smoothing::None ? 0 : (smoothing == Smoothing::Additive ? 1 : settings.order);
        settings.parameters.resize(count, grid[grid.size() / 2]);
        // One parameter at a time over its whole grid, until none moves.
        float cost = costOf(settings);
        for (int index = 0, unmoved = 0; unmoved < count; index = (index + 1) % count) {
            ++unmoved;
            for (const float value : grid) {
                const float kept = std::exchange(settings.parameters[index], value);
                const float tried = costOf(settings);
                unmoved = tried < cost ? 1 : unmoved;
                settings.parameters[index] = tried < cost ? value : kept;
                cost = std::min(cost, tried);
            }
        }
        if (cost < best.first)
            best = {cost, settings};
    }
    return best.second;
}

} // namespace chordline
