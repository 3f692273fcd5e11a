#pragma once

#include "core/training/network_trainer.h"
#include "core/training/training_song.h"

namespace chordline {

/// Random excerpts, disturbed, with the rhythm network's loss. The songs must outlive the result.
ExampleSource rhythmExamples(const std::vector<SongSet>& corpora);

} // namespace chordline
