#include "core/recognition/ellis_features.h"

#include "core/harmony/vocabulary.h"
#include "core/support/error.h"
#include "core/support/kernels.h"
#include "core/support/statistics.h"

#include <algorithm>

namespace chordline {
namespace {

constexpr int productCount = 12 * 13 / 2;

void compressBand(const float* band, float power, float* result) {
    std::transform(band, band + 12, result, [&](float value) { return std::pow(value, power); });
    normalise({result, 12});
}

int productIndex(int a, int b) {
    const auto [i, j] = std::minmax(a, b);
    return 12 * i - i * (i - 1) / 2 + j - i;
}

} // namespace

EllisFeatures EllisFeatures::of(const Model& model) {
    return {model.settings[u"quadratic"_qs].toBool(), model.settings[u"previous"_qs].toBool(),
            model.settings[u"bass"_qs].toBool()};
}

void EllisFeatures::storeIn(Model& model) const {
    model.settings.insert({{u"quadratic"_qs, quadratic}, {u"previous"_qs, previous}, {u"bass"_qs, bass}});
}

int EllisFeatures::size() const {
    return 12 + (quadratic ? productCount : 0) + (previous ? 12 : 0) + (bass ? 12 : 0);
}

Matrix EllisFeatures::compute(const Chroma& chroma) const {
    if (bass && !chroma.hasBass)
        throw Error(Text::tr("these features have no 100 Hz band, which this model needs"));
    Matrix features(chroma.frames(), size());
    for (int beat = 0; beat < chroma.frames(); ++beat) {
        float* main = features[beat];
        compressBand(chroma.values[beat] + Chroma::treble, 0.25F, main);
        float* next = main + 12;
        for (int i = 0; quadratic && i < 12; ++i)
            for (int j = i; j < 12; ++j)
                *next++ = main[i] * main[j];
        if (previous)
            next = std::copy_n(features[std::max(0, beat - 1)], 12, next);
        if (bass)
            compressBand(chroma.values[beat] + Chroma::bass, 0.26F, next);
    }
    return features;
}

std::vector<int> EllisFeatures::transposition() const {
    std::vector<int> places;
    while (int(places.size()) < size()) {
        const int start = int(places.size());
        const bool products = quadratic && start == 12;
        for (int i = 0; i < 12; ++i)
            for (int j = i; j < (products ? 12 : i + 1); ++j)
                places.push_back(start + (products ? productIndex((i + 1) % 12, (j + 1) % 12) : (i + 1) % 12));
    }
    return places;
}

std::vector<int> ellisBeatClasses(const FrameTimes& beats, const Segments& labels) {
    if (beats.count() == 0)
        return {};
    const std::span times = std::span(beats.edges).first(beats.count());
    std::vector<int> classes(times.size(), -1);
    const auto start = [&](double time, int chordClass) {
        const auto earliest =
            std::min(std::ranges::lower_bound(times, time - 0.1) - times.begin(), std::ssize(times) - 1);
        classes[earliest + indexOfNearest(times.subspan(earliest), time)] = chordClass;
    };
    for (const Segment& segment : labels)
        start(segment.start, ellisClass(segment.chord));
    if (!labels.isEmpty() && labels.last().chord.isPitched())
        start(labels.last().end, ellisNoChord);
    int current = ellisNoChord;
    for (int& chordClass : classes)
        chordClass = current = chordClass < 0 ? current : chordClass;
    return classes;
}

} // namespace chordline
