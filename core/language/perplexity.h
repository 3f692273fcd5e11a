#pragma once

#include "core/language/ngrams.h"
#include "core/support/progress.h"

#include <QJsonObject>

namespace chordline {

struct LabelledSong {
    /// Songs of one group, such as an album, are held out together.
    QString group;
    Segments labels;
    int tonic = 0;
};

struct NgramTrial {
    Scheme scheme = Scheme::MajorMinor;
    bool relative = false;
    Smoothing smoothing = Smoothing::JelinekMercer;
    /// The best order in this range is chosen; `adaptive` takes the highest.
    int lowestOrder = 1;
    int highestOrder = 8;
};

/// In bits a chord, each a mean over folds. It is infinite when a chord was thought impossible.
struct Perplexities {
    double train = 0;
    double test = 0;
    /// Over the N-grams that training had and had not seen.
    double testSeen = 0;
    double testUnseen = 0;
    /// With settings chosen without the test fold. The paper's smoothings choose on the test folds for `test`.
    double testNested = 0;
    NgramSettings settings;
    int tokens = 0;
    int dictionarySize = 0;
    int folds = 0;

    QJsonObject json() const;
};

/// Holds out each group in turn. Throws Error with fewer than three groups.
Perplexities crossValidateNgrams(const std::vector<LabelledSong>& songs, const NgramTrial& trial,
                                 const Progress& progress = {});

} // namespace chordline
