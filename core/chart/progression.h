#pragma once

#include "core/harmony/chord_names.h"
#include "core/timeline/segment.h"

namespace chordline {

/// A run of major and minor chords, to be found in any key. Sevenths and inversions make no difference.
class Progression {
public:
    struct Place : TimeRange {
        /// The chords that are played there.
        QString chords;
    };

    /// Roman numerals ("ii V I") or chord names ("Am F C G"). Throws Error.
    explicit Progression(const QString& text, NoteNaming naming = NoteNaming::English);

    QList<Place> findIn(const Segments& lane) const;

private:
    Segments m_steps;
    NoteNaming m_naming;
};

} // namespace chordline
