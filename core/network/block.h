#pragma once

#include "core/network/dense.h"

#include <QStringView>

#include <array>
#include <memory>

namespace chordline {

/// What a block's forward pass leaves for its backward pass. Rows are frames × lanes.
struct Trace {
    /// The state, scaled row by row to unit mean square, and the factors that did so.
    Matrix normalised;
    std::vector<float> gains;
    /// Each kind of block gives these its own meaning.
    std::array<Matrix, 4> kept;
};

/// Where a backward pass reads and writes.
struct Gradients {
    float* weights;
    const Matrix& state;
    /// Starts at zero.
    Matrix& normalised;
    std::array<Matrix, 3>& scratch;
};

/// One residual step: state += f(normalised state).
class Block {
public:
    Block() = default;
    virtual ~Block() = default;
    Q_DISABLE_COPY_MOVE(Block)

    virtual void forward(const float* weights, Trace& trace, Matrix& state) const = 0;
    virtual void backward(const float* weights, const Trace& trace, const Gradients& gradients) const = 0;
};

/// Rows that one thread takes at a time; they fit the second-level cache.
constexpr int blockTileRows = 768;

/// Looks at the frames `dilation` before and after.
std::unique_ptr<Block> makeTimeBlock(Layout& layout, int lanes, int channels, int dilation);
/// Looks at the other lanes of the same frame, in order from this one.
std::unique_ptr<Block> makeLanesBlock(Layout& layout, int lanes, int channels);
/// Looks at the mean over all frames, which carries the key.
std::unique_ptr<Block> makeMeanBlock(Layout& layout, int lanes, int channels);
/// Looks at distant frames that resemble this one.
std::unique_ptr<Block> makeRepeatsBlock(Layout& layout, int lanes, int channels);

} // namespace chordline
