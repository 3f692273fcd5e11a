#pragma once

#include "core/features/chroma.h"
#include "core/formats/corpus.h"
#include "core/support/progress.h"

namespace chordline {

/// A track's chroma. That of a recording is kept in `folder`, if there is one, under a name made from the recording's
/// content and these settings. A damaged entry is computed again.
Chroma cachedChroma(const QString& folder, const Track& track, FeatureKind kind, bool whitened,
                    const Progress& progress);

/// The user's own folder for that.
QString featureCacheFolder();

} // namespace chordline
