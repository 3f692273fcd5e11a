#pragma once

#include "core/audio/signal.h"
#include "core/features/chroma.h"

namespace chordline {

constexpr int nnlsHop = 512;
constexpr double nnlsFrameSeconds = double(nnlsHop) / Signal::rate;

/// Frame i is centred on i · nnlsFrameSeconds.
FrameTimes nnlsFrameTimes(int frames);

/// Bass and treble chroma by approximate note transcription (Mauch and Dixon, ISMIR 2010), with the settings of the
/// McGill Billboard features. Without a tuning, which may lie beyond ±50 cents, one is estimated.
Chroma nnlsChroma(const Signal& signal, std::optional<double> tuningCents = {}, const Progress& progress = {});

} // namespace chordline
