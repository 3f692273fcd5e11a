#pragma once

#include "core/analysis/source.h"
#include "core/language/triad_table.h"
#include "core/support/model.h"

#include <QStringList>

namespace chordline {

/// The chord recognisers that come with the program, best first.
const QStringList& builtInModelNames();
/// A built-in model by its name, or a model file. Throws Error.
Model loadModel(const QString& nameOrPath);
/// Of a model of chord sequences; null for "none". Throws Error.
std::shared_ptr<const TriadTable> loadTriadTable(const QString& nameOrPath);

/// The chosen model, or else the best built-in one that can read this source.
Model modelFor(const Source& source, const std::optional<Model>& chosen = {});

} // namespace chordline
