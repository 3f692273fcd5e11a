#pragma once

#include <memory>
#include <span>
#include <vector>

struct soxr;

namespace chordline {

/// Changes the rate of a mono stream without delaying it. The band up to 80% of the lower Nyquist limit is flat.
class Resampler {
public:
    Resampler(double fromRate, double toRate);

    /// Appends to `output`.
    void process(std::span<const float> input, std::vector<float>& output);
    /// Ends the stream, and appends what was held back.
    void finish(std::vector<float>& output) { feed({}, output); }

private:
    void feed(std::span<const float> input, std::vector<float>& output);

    std::unique_ptr<soxr, void (*)(soxr*)> m_state;
    double m_ratio;
};

std::vector<float> resampled(std::span<const float> samples, double fromRate, double toRate);

} // namespace chordline
