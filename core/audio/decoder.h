#pragma once

#include <QString>

#include <memory>
#include <span>

namespace chordline {

/// Reads the sound of a file block by block.
class Decoder {
public:
    struct Format {
        int rate = 0;
        int channels = 0;
        /// What the header claims, which only serves to show progress; 0 when it does not say.
        double claimedSeconds = 0;
    };

    /// Goes by the content, not the name. Throws Error when the file holds no sound that can be read.
    static std::unique_ptr<Decoder> open(const QString& path);

    Decoder() = default;
    virtual ~Decoder() = default;
    Q_DISABLE_COPY_MOVE(Decoder)

    virtual Format format() const = 0;
    /// Interleaved samples, valid until the next call; empty at the end.
    virtual std::span<const float> read() = 0;
};

/// What the module that wraps FFmpeg exports, as `chordlineOpenCompressed`. The caller owns the result.
using OpenCompressed = Decoder* (*)(const QString& path);

} // namespace chordline
