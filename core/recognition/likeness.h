#pragma once

#include "core/features/chroma.h"
#include "core/network/network.h"
#include "core/recognition/evidence.h"

#include <QCache>

#include <memory>
#include <mutex>

namespace chordline {

/// How alike any two steps of a piece sound, each heard with the seconds around it. A value is the logarithm of the
/// weight that a label on one step deserves on the other.
struct Likeness {
    Matrix direct;
    /// With each step heard from its own recognised root, which makes a repeat in another key look the same.
    Matrix transposed;
};

/// A song in steps of about a fifth of a second, compared with itself. Any thread may use it.
class SelfComparison {
public:
    /// The evidence must outlive it.
    SelfComparison(const Evidence& evidence, const Chroma& chroma, const Segments& recognised);

    const FrameTimes& steps() const { return m_steps; }
    int framesPerStep() const { return m_framesPerStep; }
    int rootAt(int step) const { return m_roots[step]; }

    /// A song of up to eight minutes is one piece. Longer recordings have several, which keeps the cost linear.
    const std::vector<Piece>& pieces() const { return m_pieces; }
    /// Rows and columns count from the piece's first step. Slow the first time.
    std::shared_ptr<const Likeness> within(const Piece& piece, const Progress& progress) const;

private:
    Matrix compare(const Piece& piece, bool transposed, const Progress& progress) const;

    const Evidence& m_evidence;
    int m_framesPerStep;
    FrameTimes m_steps;
    /// Treble and bass side by side for each pitch class, so that rotating a row transposes it.
    Matrix m_chroma;
    std::vector<int> m_roots;
    std::vector<Piece> m_pieces;

    mutable std::mutex m_mutex;
    mutable QCache<int, std::shared_ptr<const Likeness>> m_cache;
};

} // namespace chordline
