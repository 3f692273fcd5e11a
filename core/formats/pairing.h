#pragma once

#include "core/formats/corpus.h"

namespace chordline {

/// Pairs the sources and label files under some folders by name, whatever the case, track numbers, punctuation and
/// album folders. A file without a partner gets a row of its own. The Isophonics and McGill Billboard downloads are
/// understood as they come.
Corpus pairFolders(const QStringList& folders);

} // namespace chordline
