#pragma once

#include "core/support/model.h"

namespace chordline {

/// Throws Error when the file is not a model, is damaged or comes from a newer version.
Model readModelFile(const QString& path);
QByteArray modelFileBytes(const Model& model);

} // namespace chordline
