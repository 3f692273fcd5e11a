#include "core/training/feature_cache.h"

#include "core/analysis/source.h"
#include "core/formats/feature_file.h"
#include "core/formats/model_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace chordline {
namespace {

/// Raised whenever a front end changes what it computes.
constexpr int featuresVersion = 1;

// An entry is stored as a model is, for the sake of that file's checksum.

Model entryOf(const Chroma& chroma) {
    const std::vector<double>& edges = chroma.times.edges;
    const QByteArray times(reinterpret_cast<const char*>(edges.data()), qsizetype(edges.size() * sizeof(double)));
    return {u"chroma"_qs, {{u"times"_qs, times}}, {chroma.values.values().begin(), chroma.values.values().end()}, {}};
}

Chroma chromaOf(const Model& entry, FeatureKind kind) {
    const QByteArray times = entry.settings[u"times"_qs].toByteArray();
    Chroma chroma{kind,
                  {std::vector<double>(times.size() / sizeof(double))},
                  Matrix(int(entry.weights.size() / Chroma::width), Chroma::width),
                  true,
                  {}};
    std::memcpy(chroma.times.edges.data(), times.data(), chroma.times.edges.size() * sizeof(double));
    std::copy_n(entry.weights.begin(), chroma.values.size(), chroma.values.values().begin());
    return chroma;
}

} // namespace

Chroma cachedChroma(const QString& folder, const Track& track, FeatureKind kind, bool whitened,
                    const Progress& progress) {
    const auto compute = [&] {
        return Source::load(track.source, progress, {}, track.estimatedCents)
            .chroma(kind, whitened, track.tuningCents, progress);
    };
    QFile recording(track.source);
    if (folder.isEmpty() || isFeatureFile(track.source) || !recording.open(QIODevice::ReadOnly))
        return compute();
    QCryptographicHash name(QCryptographicHash::Md5);
    name.addData(&recording);
    name.addData(u"%1 %2 %3 %4"_qs.arg(featuresVersion)
                     .arg(int(kind))
                     .arg(int(whitened))
                     .arg(track.tuningCents.value_or(1e9))
                     .toUtf8());
    const QString path = QDir(folder).filePath(QString::fromLatin1(name.result().toHex()));
    try {
        return chromaOf(readModelFile(path), kind);
    } catch (const Error&) {
        Chroma chroma = compute();
        try {
            QDir().mkpath(folder);
            writeFile(path, modelFileBytes(entryOf(chroma)));
        } catch (const Error&) {
            // A cache that cannot be written only costs time.
        }
        return chroma;
    }
}

QString featureCacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + u"/Chordline/features"_qs;
}

} // namespace chordline
