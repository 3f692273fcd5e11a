#pragma once

#include "core/timeline/beat_grid.h"
#include "core/timeline/segment.h"

#include <array>

namespace chordline {

/// The sound of a lane's chords and of a click on the beats. Each sample depends only on its time in the recording, so
/// both stay in step through seeks and loops.
class Accompaniment {
public:
    Accompaniment() = default;
    Accompaniment(const Segments& chords, BeatGrid grid, double tuningCents);

    const BeatGrid& grid() const { return m_grid; }

    /// Both add to mono samples that begin at frame `first` of a recording at `rate`. Neither allocates.
    void addChords(std::int64_t first, int rate, float level, std::span<float> samples) const;
    void addClicks(std::int64_t first, int rate, float level, std::span<float> samples) const;

private:
    struct Voicing : TimeRange {
        /// The bass first; zero for unused voices.
        std::array<double, 8> frequencies{};
    };
    QList<Voicing> m_voicings;
    BeatGrid m_grid;
};

} // namespace chordline
