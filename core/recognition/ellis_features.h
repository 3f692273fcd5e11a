#pragma once

#include "core/features/chroma.h"
#include "core/support/model.h"

namespace chordline {

/// Which parts of Ellis and Weller's feature vector are used. The compressed 400 Hz chroma always is.
struct EllisFeatures {
    bool quadratic = true;
    bool previous = true;
    bool bass = true;

    static EllisFeatures of(const Model& model);
    void storeIn(Model& model) const;

    int size() const;
    /// One row a beat. Throws Error if the bass band is wanted and missing.
    Matrix compute(const Chroma& chroma) const;
    /// Where each feature moves when the music is transposed up a semitone.
    std::vector<int> transposition() const;
};

/// The class of each beat, with each label moved to the beat nearest its start, as in the paper.
std::vector<int> ellisBeatClasses(const FrameTimes& beats, const Segments& labels);

} // namespace chordline
