#include "core/features/filter_bank.h"

#include "core/features/stft.h"
#include "core/support/kernels.h"

namespace chordline {

void FilterBank::add(int first, int last, const std::function<double(int)>& weight) {
    Filter filter{first, {}};
    for (int bin = first; bin < last; ++bin) {
        const auto value = float(weight(bin));
        if (filter.weights.empty())
            filter.first = bin;
        if (value != 0 || !filter.weights.empty())
            filter.weights.push_back(value);
    }
    while (!filter.weights.empty() && filter.weights.back() == 0)
        filter.weights.pop_back();
    m_binsRead = std::max(m_binsRead, filter.first + int(filter.weights.size()));
    m_filters.push_back(std::move(filter));
}

void FilterBank::addTriangle(double low, double centre, double high, double binWidth, double height) {
    add(int(low / binWidth), int(high / binWidth) + 1, [&](int bin) {
        const double frequency = bin * binWidth;
        return height *
               std::max(0.0, std::min((frequency - low) / (centre - low), (high - frequency) / (high - centre)));
    });
}

void FilterBank::apply(ConstView bins, View bands) const {
    for (int band = 0; band < size(); ++band) {
        const auto& [first, weights] = m_filters[band];
        const int count = int(weights.size());
        multiply({weights.data(), 1, count, 0}, bins.slice(first, count), bands.slice(band, 1));
    }
}

void FilterBank::analyse(std::span<const float> signal, std::span<const float> window, std::ptrdiff_t start, int hop,
                         View bands, const std::function<void(std::span<float>)>& adjustSpectrum) const {
    constexpr int batch = 16;
    const int size = int(window.size());
    Stft stft(window, size);
    Matrix spectra;
    Matrix bins;
    for (int first = 0; first < bands.columns; first += batch) {
        const int count = std::min(batch, bands.columns - first);
        spectra.reshape(count, size / 2 + 1);
        bins.reshape(m_binsRead, count);
        for (int frame = 0; frame < count; ++frame, start += hop) {
            stft.magnitudes(signal, start, spectra.row(frame));
            if (adjustSpectrum)
                adjustSpectrum(spectra.row(frame));
        }
        transpose(spectra.view().columnSlice(0, m_binsRead), bins);
        apply(bins, bands.columnSlice(first, count));
    }
}

} // namespace chordline
