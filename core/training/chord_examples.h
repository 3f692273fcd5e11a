#pragma once

#include "core/training/network_trainer.h"
#include "core/training/training_song.h"

namespace chordline {

/// Random excerpts, stretched and disturbed, with the chord network's loss. The songs must outlive the result.
ExampleSource chordExamples(const std::vector<SongSet>& corpora);

} // namespace chordline
