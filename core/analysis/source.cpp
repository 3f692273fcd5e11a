#include "core/analysis/source.h"

#include "core/features/beat_chroma.h"
#include "core/features/nnls_chroma.h"
#include "core/formats/feature_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"

#include <cmath>

namespace chordline {

Source Source::load(const QString& path, const Progress& progress, const BlockListener& listener,
                    std::optional<double> storedCents) {
    if (!isFeatureFile(path))
        return {path, loadSignal(path, progress, listener), {}};
    Chroma chroma = readFeatureFile(path);
    chroma.tuningCents = storedCents;
    return {path, {}, std::move(chroma)};
}

const Chroma& Source::features() const {
    if (!stored)
        throw Error(path, Text::tr("it holds no frames"));
    return *stored;
}

double Source::duration() const {
    return signal ? signal->duration : features().times.edges.back();
}

Chroma Source::chroma(FeatureKind kind, bool whitened, std::optional<double> tuningCents,
                      const Progress& progress) const {
    if (signal)
        return kind == FeatureKind::Nnls ? nnlsChroma(*signal, tuningCents, progress)
                                         : beatChroma(*signal, {whitened, tuningCents}, progress);
    if (features().kind != kind)
        throw Error(path, kind == FeatureKind::Nnls ? Text::tr("it holds beat chroma, and NNLS chroma is needed")
                                                    : Text::tr("it holds NNLS chroma, and beat chroma is needed"));
    if (!tuningCents)
        return features();
    Chroma retuned = features().transposed(int(std::lround((features().tuningCents.value_or(0) - *tuningCents) / 100)));
    retuned.tuningCents = tuningCents;
    return retuned;
}

} // namespace chordline
