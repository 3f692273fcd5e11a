#include "core/analysis/recording.h"

#include "core/support/kernels.h"

namespace chordline {
namespace {

Fingerprint fingerprintOf(const Source& source) {
    constexpr std::size_t parts = 24;
    const std::span<const float> values =
        source.signal ? std::span(source.signal->samples) : source.features().values.values();
    std::array<double, parts> energies{};
    double mean = 1e-12;
    for (std::size_t part = 0; part < parts; ++part) {
        const auto slice = values.subspan(values.size() / parts * part, values.size() / parts);
        energies[part] = dot(slice, slice);
        mean += energies[part] / parts;
    }
    Fingerprint fingerprint{source.duration(), {}};
    for (const double energy : energies)
        fingerprint.levels << int(std::lround(10 * std::log10(energy / mean + 1e-6)));
    return fingerprint;
}

} // namespace

Recording Recording::load(const QString& path, const Progress& progress) {
    auto sound = std::make_shared<PcmStore>();
    const auto store = [&](std::span<const float> block, const Decoder::Format& format) {
        sound->append(block, format);
    };
    Recording recording{Source::load(path, progress, store), {}, {}, {}};
    recording.fingerprint = fingerprintOf(recording.source);
    if (recording.source.signal) {
        sound->finish();
        recording.sound = std::move(sound);
        recording.waveform = Waveform(*recording.source.signal);
    }
    return recording;
}

} // namespace chordline
