#pragma once

#include <QString>
#include <QVariantMap>

#include <vector>

namespace chordline {

/// Anything trained, as a plain value that can be stored.
struct Model {
    /// "svm", "hmm", "network" or "rhythm".
    QString kind;
    /// What the weights mean; each kind has its own keys.
    QVariantMap settings;
    std::vector<float> weights;
    /// For people: the recipe and the data.
    QString description;

    bool operator==(const Model&) const = default;
};

} // namespace chordline
