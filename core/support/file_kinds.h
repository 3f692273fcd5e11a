#pragma once

#include <QStringList>

namespace chordline {

enum class FileKind : std::uint8_t { Recording, Features, Labels, Manifest, Lyrics, Project, Other };

/// Goes by the name: *.npy, or a *.csv from Sonic Annotator's "bothchroma" output.
bool isFeatureFile(const QString& path);

/// By the name alone. A recording with a wrong or missing extension is Other, and still opens.
FileKind fileKind(const QString& path);
/// Such as "*.wav", for file dialogs.
QStringList namePatterns(FileKind kind);

/// What results are named after: up to the first dot for a feature file, and to the last otherwise.
QString sourceName(const QString& path);

} // namespace chordline
