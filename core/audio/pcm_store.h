#pragma once

#include "core/audio/decoder.h"

#include <QTemporaryFile>

#include <vector>

namespace chordline {

/// A decoded recording as 16-bit stereo in a temporary file. Playback seeks in it to the sample, takes no memory for a
/// long recording, and goes on if the original disappears.
class PcmStore {
public:
    void append(std::span<const float> block, const Decoder::Format& format);
    /// After this, any thread may read.
    void finish();

    int rate() const { return m_rate; }
    /// Left and right in turn.
    std::span<const std::int16_t> samples() const { return m_samples; }
    /// Why there are no samples, if storing them failed.
    const QString& failure() const { return m_failure; }

private:
    QTemporaryFile m_file;
    std::vector<std::int16_t> m_block;
    std::span<const std::int16_t> m_samples;
    int m_rate = 0;
    QString m_failure;
};

} // namespace chordline
