#pragma once

#include "core/analysis/source.h"
#include "core/support/model.h"

#include <QStringList>

namespace chordline {

/// The chord recognisers that come with the program, best first.
const QStringList& builtInModelNames();
/// A built-in model by its name, or a model file. Throws Error.
Model loadModel(const QString& nameOrPath);
/// The best built-in model that can read this source.
QString modelNameFor(const Source& source);

} // namespace chordline
