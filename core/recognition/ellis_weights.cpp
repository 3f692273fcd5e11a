#include "core/recognition/ellis_weights.h"

#include "core/support/kernels.h"

namespace chordline {

Matrix SvmWeights::score(const float* weights, ConstView beats) const {
    // Whole vectors multiply several times faster than 25 columns do.
    constexpr int paddedClasses = 32;
    Matrix byClass(features, paddedClasses);
    transpose(emissions(weights), byClass);
    Matrix padded;
    padded.reshape(beats.rows, paddedClasses);
    multiply(beats, byClass, padded);
    Matrix scores;
    scores.reshape(beats.rows, ellisClassCount);
    copy(padded.view().columnSlice(0, ellisClassCount), scores);
    return scores;
}

Matrix HmmWeights::score(const float* weights, ConstView beats) const {
    Matrix scores(beats.rows, ellisClassCount);
    Matrix whitened(beats.rows, features);
    for (int index = 0; index < ellisClassCount; ++index) {
        const ConstView parameters = gaussian(weights, index);
        const float* constants = parameters[features + 1];
        multiply(beats, parameters.slice(0, features), whitened);
        for (int beat = 0; beat < beats.rows; ++beat) {
            addScaled({parameters[features], std::size_t(features)}, -1, whitened.row(beat));
            scores[beat][index] =
                constants[0] - dot(whitened.row(beat), whitened.row(beat)) / 2 + (beat == 0 ? constants[1] : 0);
        }
    }
    return scores;
}

} // namespace chordline
