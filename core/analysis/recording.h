#pragma once

#include "core/analysis/source.h"
#include "core/audio/pcm_store.h"
#include "core/audio/waveform.h"
#include "core/timeline/project.h"

namespace chordline {

/// A source, made ready to be seen and heard as well as analysed.
struct Recording {
    Source source;
    /// Empty for a feature file, as `sound` is null.
    Waveform waveform;
    std::shared_ptr<const PcmStore> sound;
    Fingerprint fingerprint;

    /// Throws Error.
    static Recording load(const QString& path, const Progress& progress = {});
};

} // namespace chordline
