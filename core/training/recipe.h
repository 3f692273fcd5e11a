#pragma once

#include "core/recognition/ellis_features.h"
#include "core/training/network_trainer.h"

namespace chordline {

/// Everything that decides what a training run makes of its data.
struct Recipe {
    QString name;
    /// The kind of model that results.
    QString kind;

    // The papers' models.
    bool tuningFixes = true;
    bool whitened = true;
    EllisFeatures features;
    bool transpositions = false;
    double cost = 100;
    std::optional<int> maxBeats;

    // Networks.
    int channels = 0;
    QString blocks;
    Schedule schedule;
    /// A model to fine-tune.
    std::optional<Model> base;

    /// Where the features of recordings are kept between runs; empty for nowhere.
    QString cacheFolder;

    /// The rows of Ellis and Weller's Table 1 in order, then the networks.
    static std::vector<Recipe> all();
    static std::optional<Recipe> named(const QString& name);
    /// A short, gentle run that starts from a network.
    static Recipe fineTuning(const Model& base);
};

} // namespace chordline
