#pragma once

#include "core/audio/accompaniment.h"
#include "core/audio/pcm_store.h"

namespace RubberBand {
class RubberBandStretcher;
}

namespace chordline {

struct Mix {
    float recording = 1;
    float chords = 0;
    float click = 0;
    /// 1 is the recording's own speed. The pitch stays.
    double speed = 1;
    /// How far the recording and the chords are moved in pitch.
    double semitones = 0;
    /// What is played: once, or round and round.
    TimeRange range;
    bool loops = false;
    Accompaniment accompaniment;
};

/// Makes the sound that is played. One thread uses it; only render() is meant for the audio callback, and that takes no
/// lock and allocates nothing.
class Mixer {
public:
    /// Without a recording, only the accompaniment sounds.
    explicit Mixer(std::shared_ptr<const PcmStore> recording);
    ~Mixer();
    Q_DISABLE_COPY_MOVE(Mixer)

    int rate() const { return m_rate; }
    void setMix(Mix mix);
    /// First come `countIn` clicks, a beat apart.
    void seek(double time, int countIn = 0);

    /// Fills left and right in turn; with silence after the end.
    void render(std::span<float> stereo);
    /// The time in the recording of what was rendered `delay` seconds ago. It runs on past the end.
    double position(double delay = 0) const;

private:
    static constexpr std::size_t blockFrames = 512;

    void mixBlock(std::size_t frames);
    void mixRun(std::size_t offset, std::size_t frames);
    std::size_t stretchBlock(std::size_t frames);

    std::shared_ptr<const PcmStore> m_recording;
    int m_rate;
    Mix m_mix;
    std::unique_ptr<RubberBand::RubberBandStretcher> m_stretcher;
    std::size_t m_framesToDrop = 0;
    std::int64_t m_nextFrame = 0;
    double m_seekTime = 0;
    double m_countInSeconds = 0;
    Accompaniment m_countIn;
    std::int64_t m_countInFrame = 0;
    std::int64_t m_renderedSinceSeek = 0;
    std::array<std::array<float, blockFrames>, 2> m_block{};
    std::array<float*, 2> m_channels{m_block[0].data(), m_block[1].data()};
};

} // namespace chordline
