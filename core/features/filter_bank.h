#pragma once

#include "core/support/matrix.h"

#include <functional>

namespace chordline {

/// Weighted sums over runs of neighbouring bins.
class FilterBank {
public:
    /// Keeps each filter's weights from the first to the last that is not zero, among the bins [first, last).
    void add(int first, int last, const std::function<double(int bin)>& weight);
    /// A triangle over frequencies, with the given height.
    void addTriangle(double low, double centre, double high, double binWidth, double height);

    int size() const { return int(m_filters.size()); }
    /// Here a row is a bin and a column is a frame, so that the arithmetic runs across many frames at once.
    void apply(ConstView bins, View bands) const;
    /// Filters the magnitude spectra of `bands.columns` frames, the first of which begins at `start`.
    void analyse(std::span<const float> signal, std::span<const float> window, std::ptrdiff_t start, int hop,
                 View bands, const std::function<void(std::span<float>)>& adjustSpectrum = {}) const;

private:
    struct Filter {
        int first;
        std::vector<float> weights;
    };
    std::vector<Filter> m_filters;
    int m_binsRead = 0;
};

} // namespace chordline
