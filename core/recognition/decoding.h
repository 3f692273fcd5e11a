#pragma once

#include "core/language/triad_table.h"
#include "core/recognition/chord_choices.h"

namespace chordline {

/// The most likely sequence of chords within the vocabulary, without gaps from 0 to `duration`.
Segments decodeChords(const Evidence& evidence, Vocabulary vocabulary, double duration,
                      const TriadTable* language = nullptr);

/// What it costs to change chord on entering each frame: less where the network heard a change.
std::vector<float> changeCosts(const Evidence& evidence);

struct Alternative {
    Chord chord;
    /// Only the network gives one.
    std::optional<double> probability;
};

/// The chords that fit a stretch of time best, best first.
std::vector<Alternative> rankChords(const ChordChoices& choices, TimeRange range, int count);

} // namespace chordline
