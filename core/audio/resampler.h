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

    /// Appends to `output`. An empty `input` ends the stream and appends what was held back.
    void process(std::span<const float> input, std::vector<float>& output);

private:
    std::unique_ptr<soxr, void (*)(soxr*)> m_state;
    double m_ratio;
};

std::vector<float> resampled(std::span<const float> samples, double fromRate, double toRate);

} // namespace chordline
