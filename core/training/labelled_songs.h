#pragma once

#include "core/formats/corpus.h"
#include "core/language/perplexity.h"

namespace chordline {

/// Songs are grouped by album, or else by fold, or else dealt into ten groups. Where the manifest gives no key, the
/// first key is estimated from the labels. Throws one Error that names every song that cannot be read.
std::vector<LabelledSong> loadLabelledSongs(const QList<Corpus>& corpora);

} // namespace chordline
