#include "core/language/perplexity.h"

#include "core/language/adaptive_model.h"
#include "core/support/error.h"
#include "core/support/parallel.h"

#include <QJsonArray>
#include <QMap>

#include <algorithm>

namespace chordline {
namespace {

using Fold = std::vector<Sentence>;

/// More albums than this share folds, since nested selection costs the square of their number.
constexpr int mostFolds = 20;
/// For `adaptive`, a chord counts as seen when its N-gram of this order was.
constexpr int seenOrder = 5;

class Folds {
public:
    Folds(const std::vector<LabelledSong>& songs, const NgramTrial& trial) : m_dictionary(trial.scheme) {
        QMap<QString, Fold> groups;
        for (const LabelledSong& song : songs)
            if (Sentence sentence = m_dictionary.add(song.labels, trial.relative ? song.tonic : 0); !sentence.empty())
                groups[song.group].push_back(std::move(sentence));
        if (groups.size() < 3)
            throw Error(Text::tr("cross-validation needs songs with chords in at least three albums or folds"));
        m_folds.resize(std::min<qsizetype>(groups.size(), mostFolds));
        int index = 0;
        for (const Fold& group : groups)
            std::ranges::copy(group, std::back_inserter(m_folds[index++ % mostFolds]));
    }

    const Dictionary& dictionary() const { return m_dictionary; }
    int size() const { return int(m_folds.size()); }
    const Fold& operator[](int index) const { return m_folds[index]; }

    Fold without(int first, int second) const {
        Fold rest;
        for (int index = 0; index < size(); ++index)
            if (index != first && index != second)
                rest.insert(rest.end(), m_folds[index].begin(), m_folds[index].end());
        return rest;
    }

private:
    Dictionary m_dictionary;
    std::vector<Fold> m_folds;
};

int tokensOf(const Fold& fold) {
    return std::accumulate(fold.begin(), fold.end(), 0,
                           [](int sum, const Sentence& song) { return sum + int(song.size()); });
}

NgramCounts countsOf(const Fold& songs, int order) {
    NgramCounts counts(order);
    for (const Sentence& song : songs)
        counts.add(song);
    return counts;
}

NgramEvidence lookUp(const NgramCounts& counts, const Fold& fold, NgramEvidence evidence = {}) {
    const float weight = 1 / float(tokensOf(fold));
    for (const Sentence& song : fold)
        counts.lookUp(song, weight, evidence);
    return evidence;
}

/// Not a number when no chord qualifies.
double bitsOf(const std::vector<float>& probabilities, const std::function<bool(std::size_t)>& qualifies = {}) {
    double sum = 0;
    double count = 0;
    for (std::size_t index = 0; index < probabilities.size(); ++index) {
        if (!qualifies || qualifies(index)) {
            sum -= std::log2(probabilities[index]);
            ++count;
        }
    }
    return sum / count;
}

Perplexities foldResult(const std::vector<float>& train, const std::vector<float>& test,
                        const NgramEvidence::Level& seen) {
    Perplexities result;
    result.train = bitsOf(train);
    result.testNested = result.test = bitsOf(test);
    result.testSeen = bitsOf(test, [&](std::size_t index) { return seen.count[index] > 0; });
    result.testUnseen = bitsOf(test, [&](std::size_t index) { return seen.count[index] == 0; });
    return result;
}

std::vector<Perplexities> validateAdaptive(const Folds& folds, int order, const Progress& progress) {
    std::vector<Perplexities> results(folds.size());
    const auto validate = [&](int fold) {
        const Fold training = folds.without(fold, fold);
        const AdaptiveModel model = AdaptiveModel::train(training, folds.dictionary(), order, progress.silent());
        const auto probabilities = [&](const Fold& songs) {
            std::vector<float> all;
            for (const Sentence& song : songs)
                std::ranges::copy(model.probabilities(song, folds.dictionary()), std::back_inserter(all));
            return all;
        };
        results[fold] = foldResult(probabilities(training), probabilities(folds[fold]),
                                   lookUp(countsOf(training, std::min(order, seenOrder)), folds[fold]).levels.back());
        results[fold].settings = {Smoothing::Adaptive, order, {}};
    };
    parallelFor(folds.size(), validate, progress);
    return results;
}

std::vector<Perplexities> validateCounts(const Folds& folds, const NgramTrial& trial, const Progress& progress) {
    const int size = folds.dictionary().size();
    // Each fold but `outer`, as the counts of all the others predict it.
    const auto select = [&](int outer) {
        NgramEvidence evidence;
        for (int fold = 0; fold < folds.size(); ++fold)
            if (fold != outer)
                evidence =
                    lookUp(countsOf(folds.without(fold, outer), trial.highestOrder), folds[fold], std::move(evidence));
        return selectNgramSettings(evidence, trial.smoothing, trial.lowestOrder, trial.highestOrder, size);
    };
    const NgramSettings onTestFolds = select(-1);
    std::vector<Perplexities> results(folds.size());
    const auto validate = [&](int fold) {
        const Fold training = folds.without(fold, fold);
        const NgramCounts counts = countsOf(training, trial.highestOrder);
        const NgramEvidence test = lookUp(counts, folds[fold]);
        const NgramSettings nested = select(fold);
        const NgramSettings& settings = trial.smoothing == Smoothing::KneserNey ? nested : onTestFolds;
        results[fold] = foldResult(ngramProbabilities(lookUp(counts, training), settings, size),
                                   ngramProbabilities(test, settings, size), test.levels[settings.order - 1]);
        results[fold].testNested = bitsOf(ngramProbabilities(test, nested, size));
        results[fold].settings = onTestFolds;
    };
    parallelFor(folds.size(), validate, progress);
    return results;
}

} // namespace

QJsonObject Perplexities::json() const {
    const auto bits = [](double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); };
    QJsonArray parameters;
    for (const float parameter : settings.parameters)
        parameters << std::round(parameter * 1e4) / 1e4;
    return {{u"train"_qs, bits(train)},
            {u"test"_qs, bits(test)},
            {u"test_seen"_qs, bits(testSeen)},
            {u"test_unseen"_qs, bits(testUnseen)},
            {u"test_nested"_qs, bits(testNested)},
            {u"order"_qs, settings.order},
            {u"parameters"_qs, parameters},
            {u"tokens"_qs, tokens},
            {u"dictionary"_qs, dictionarySize},
            {u"folds"_qs, folds}};
}

Perplexities crossValidateNgrams(const std::vector<LabelledSong>& songs, const NgramTrial& trial,
                                 const Progress& progress) {
    const Folds folds(songs, trial);
    const std::vector<Perplexities> results = trial.smoothing == Smoothing::Adaptive
                                                  ? validateAdaptive(folds, trial.highestOrder, progress)
                                                  : validateCounts(folds, trial, progress);
    Perplexities mean = results.front();
    for (const auto figure : {&Perplexities::train, &Perplexities::test, &Perplexities::testSeen,
                              &Perplexities::testUnseen, &Perplexities::testNested}) {
        double sum = 0;
        double count = 0;
        for (const Perplexities& result : results) {
            sum += std::isnan(result.*figure) ? 0 : result.*figure;
            count += std::isnan(result.*figure) ? 0 : 1;
        }
        mean.*figure = sum / count;
    }
    mean.tokens = tokensOf(folds.without(-1, -1));
    mean.dictionarySize = folds.dictionary().size();
    mean.folds = folds.size();
    return mean;
}

} // namespace chordline
