#pragma once

#include "core/analysis/source.h"
#include "core/harmony/vocabulary.h"
#include "core/recognition/evidence.h"
#include "core/timeline/beat_grid.h"
#include "core/timeline/structure.h"

namespace chordline {

struct AnalysisOptions {
    Vocabulary vocabulary = Vocabulary::Full;
    /// In cents above A = 440 Hz. Without one, it is estimated.
    std::optional<double> tuningCents = {};
    /// The model of chord sequences that takes part in decoding: a built-in name, a path, or "none".
    QString language = u"language"_qs;
};

/// Everything that is heard in a source.
struct Analysis {
    double duration = 0;
    /// What the model read, with the tuning that was used.
    Chroma chroma;
    Evidence evidence;
    /// Without gaps from 0 to the end.
    Segments chords;
    /// Unknown when the source is NNLS chroma.
    std::optional<BeatGrid> grid;
    QList<KeySpan> keys;
    QList<Section> sections;
};

/// Throws Error when the model cannot read the source.
Analysis analyse(const Source& source, const Model& model, const AnalysisOptions& options = {},
                 const Progress& progress = {});

/// The fixed segments as they are, and the time that they leave uncovered decoded with them as evidence.
Segments chordsAround(const Segments& fixed, const Analysis& analysis, Vocabulary vocabulary);

} // namespace chordline
