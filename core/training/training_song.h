#pragma once

#include "core/features/chroma.h"
#include "core/timeline/beat_grid.h"

namespace chordline {

/// What a learner needs of one song. Each recipe fills in only what it reads.
struct TrainingSong {
    QString id;
    Chroma chroma;
    Segments labels;
    std::optional<int> tonic;
    Matrix onsets;
    BeatGrid beats;
};

/// The songs of one corpus. Network batches draw from each corpus in turn, whatever its size.
using SongSet = std::vector<TrainingSong>;

} // namespace chordline
