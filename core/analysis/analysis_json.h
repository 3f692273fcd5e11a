#pragma once

#include "core/analysis/analysis.h"

#include <QJsonObject>

namespace chordline {

/// What cannot be known from the source is null. `key` is the first key, and `keys` lists every one.
QJsonObject analysisJson(const Analysis& analysis, Vocabulary vocabulary);

} // namespace chordline
