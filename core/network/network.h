#pragma once

#include "core/network/block.h"
#include "core/support/progress.h"

#include <QString>

namespace chordline {

/// A residual network over frames. Each frame has `lanes` rows that share all weights; the chord network has one
/// for each root, which makes it treat every key alike. The weights are kept outside, as one flat list.
class Network {
public:
    struct Shape {
        int lanes = 1;
        int inputs = 0;
        int channels = 0;
        int outputs = 0;
        /// Words separated by spaces: "t4" is a time block of dilation 4; "lanes", "mean" and "repeats" name the
        /// others.
        QString blocks;
    };

    /// Memory that is reused from pass to pass. Each thread needs its own.
    struct Workspace {
        Matrix state;
        std::vector<Trace> traces;
        Matrix output;
        Matrix stateGradient;
        Matrix normalisedGradient;
        std::array<Matrix, 3> scratch;
    };

    /// Throws Error for a shape that makes no sense.
    explicit Network(const Shape& shape);

    const Shape& shape() const { return m_shape; }
    const Layout& layout() const { return m_layout; }
    std::vector<float> initialWeights(unsigned seed) const;

    /// Leaves the result in `work.output`, and the last hidden state in `work.traces.back().normalised`.
    void predict(std::span<const float> weights, ConstView input, Workspace& work, const Progress& progress = {}) const;
    /// The same, keeping what backward() needs.
    void forward(std::span<const float> weights, ConstView input, Workspace& work) const;
    /// Adds to `gradient`.
    void backward(std::span<const float> weights, ConstView input, ConstView outputGradient, Workspace& work,
                  std::span<float> gradient) const;

private:
    void run(const float* weights, ConstView input, Workspace& work, const Progress& progress) const;

    Shape m_shape;
    Layout m_layout;
    Dense m_input;
    std::vector<std::shared_ptr<const Block>> m_blocks;
    Dense m_output;
};

/// Long recordings go through a network in pieces, which bounds its memory and the reach of its attention.
/// Frames [keepFirst, keepLast) of each piece are used; those around them are context.
struct Piece {
    int first;
    int keepFirst;
    int keepLast;
    int last;
};
std::vector<Piece> splitIntoPieces(int frames, int longest, int context);

} // namespace chordline
