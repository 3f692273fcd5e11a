#pragma once

#include "core/support/model.h"

#include <QDateTime>

namespace chordline::ui {

// The models that a person has trained or imported, kept in a folder of theirs, after the built-in ones.

struct ListedModel {
    /// What loadModel() takes; empty for the best built-in one that reads each source.
    QString path;
    QString name;
    bool isLanguage = false;
    /// Invalid for a built-in model.
    QDateTime date = {};
    QString data = {};
    QString scores = {};
};

QList<ListedModel> listedModels();
QList<ListedModel> recognisers();

/// Returns its path. Throws Error.
QString addToLibrary(Model model, const QString& name, const QString& scores);

} // namespace chordline::ui
