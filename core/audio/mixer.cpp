#include "core/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <rubberband/RubberBandStretcher.h>

namespace chordline {

using RubberBand::RubberBandStretcher;

Mixer::Mixer(std::shared_ptr<const PcmStore> recording)
    : m_recording(std::move(recording)), m_rate(m_recording && m_recording->rate() > 0 ? m_recording->rate() : 44100) {}

Mixer::~Mixer() = default;

void Mixer::setMix(Mix mix) {
    const double now = position();
    const bool restarts = mix.speed != m_mix.speed || mix.semitones != m_mix.semitones || mix.loops != m_mix.loops ||
                          (mix.loops && mix.range != m_mix.range);
    m_mix = std::move(mix);
    if (restarts)
        seek(now);
}

void Mixer::seek(double time, int countIn) {
    m_seekTime = m_mix.loops && !m_mix.range.contains(time) ? m_mix.range.start : time;
    m_nextFrame = std::llround(m_seekTime * m_rate);
    m_renderedSinceSeek = 0;
    const BeatGrid& grid = m_mix.accompaniment.grid();
    const double beat = grid.timeAt(grid.beatAt(m_seekTime) + 1) - m_seekTime;
    BeatGrid clicks;
    for (int click = 0; click < countIn; ++click)
        clicks.append(click * beat, click + 1);
    m_countIn = {{}, clicks, 0};
    m_countInSeconds = countIn * beat;
    m_countInFrame = 0;
    m_stretcher.reset();
    if (m_mix.speed == 1 && m_mix.semitones == 0)
        return;
    const int options = int(RubberBandStretcher::OptionProcessRealTime) |
                        int(RubberBandStretcher::OptionThreadingNever) |
                        int(RubberBandStretcher::OptionChannelsTogether);
    m_stretcher =
        std::make_unique<RubberBandStretcher>(m_rate, 2, options, 1 / m_mix.speed, std::exp2(m_mix.semitones / 12));
    m_stretcher->setMaxProcessSize(blockFrames);
    m_block = {};
    for (std::size_t pad = m_stretcher->getPreferredStartPad(); pad > 0; pad -= std::min(pad, blockFrames))
        m_stretcher->process(m_channels.data(), std::min(pad, blockFrames), false);
    m_framesToDrop = m_stretcher->getStartDelay();
}

void Mixer::render(std::span<float> stereo) {
    m_renderedSinceSeek += std::ssize(stereo) / 2;
    while (stereo.size() >= 2) {
        std::size_t frames = std::min(blockFrames, stereo.size() / 2);
        if (m_stretcher)
            frames = stretchBlock(frames);
        else
            mixBlock(frames);
        for (std::size_t sample = 0; sample < 2 * frames; ++sample)
            stereo[sample] = std::clamp(m_block[sample % 2][sample / 2], -1.0F, 1.0F);
        stereo = stereo.subspan(2 * frames);
    }
}

double Mixer::position(double delay) const {
    const double time =
        m_seekTime + std::max(0.0, (double(m_renderedSinceSeek) / m_rate - delay) * m_mix.speed - m_countInSeconds);
    return m_mix.loops ? m_mix.range.start + std::fmod(time - m_mix.range.start, m_mix.range.length()) : time;
}

std::size_t Mixer::stretchBlock(std::size_t frames) {
    while (m_stretcher->available() <= 0) {
        mixBlock(blockFrames);
        m_stretcher->process(m_channels.data(), blockFrames, false);
    }
    if (m_framesToDrop == 0)
        return m_stretcher->retrieve(m_channels.data(), std::min<std::size_t>(frames, m_stretcher->available()));
    m_framesToDrop -= m_stretcher->retrieve(
        m_channels.data(), std::min<std::size_t>({m_framesToDrop, blockFrames, std::size_t(m_stretcher->available())}));
    return 0;
}

void Mixer::mixBlock(std::size_t frames) {
    m_block = {};
    const std::int64_t start = std::llround(m_mix.range.start * m_rate);
    const std::int64_t end = std::llround(m_mix.range.end * m_rate);
    const auto counted = std::min<std::size_t>(frames, std::llround(m_countInSeconds * m_rate) - m_countInFrame);
    for (auto& channel : m_block)
        m_countIn.addClicks(m_countInFrame, m_rate, 0.7F, std::span(channel).first(counted));
    m_countInFrame += std::int64_t(counted);
    for (std::size_t done = counted; done < frames;) {
        if (m_mix.loops && m_nextFrame >= end)
            m_nextFrame = start;
        if (m_nextFrame >= end)
            return;
        const std::size_t run = std::min<std::size_t>(frames - done, end - m_nextFrame);
        mixRun(done, run);
        // A short fade at both ends of the range keeps a loop from clicking.
        const float fade = 0.002F * float(m_rate);
        for (std::size_t frame = done; frame < done + run; ++frame, ++m_nextFrame) {
            const std::int64_t sinceStart = m_mix.loops ? m_nextFrame - start : end;
            for (auto& channel : m_block)
                channel[frame] *= std::min(1.0F, float(std::min(sinceStart, end - m_nextFrame)) / fade);
        }
        done += run;
    }
}

void Mixer::mixRun(std::size_t offset, std::size_t frames) {
    const std::span left = std::span(m_block[0]).subspan(offset, frames);
    if (m_mix.chords > 0)
        m_mix.accompaniment.addChords(m_nextFrame, m_rate, m_mix.chords, left);
    if (m_mix.click > 0)
        m_mix.accompaniment.addClicks(m_nextFrame, m_rate, m_mix.click, left);
    std::ranges::copy(left, &m_block[1][offset]);
    const std::span samples = m_recording ? m_recording->samples() : std::span<const std::int16_t>();
    const std::size_t first = 2 * std::size_t(m_nextFrame);
    for (std::size_t sample = 0; sample < 2 * frames && first + sample < samples.size(); ++sample)
        m_block[sample % 2][offset + sample / 2] += m_mix.recording * float(samples[first + sample]) / 32768;
}

} // namespace chordline
