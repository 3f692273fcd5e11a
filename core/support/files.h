#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QStringList>

// Every function throws Error, naming the file and the cause.
namespace chordline {

void requireReadable(const QString& path);
/// Refuses files over 1 GiB, which no label, feature, model or project file comes near.
QByteArray readFile(const QString& path, qint64 limit = qint64(1) << 30);
constexpr qint64 mostTextBytes = qint64(256) << 20;

/// UTF-8, or what the byte-order mark says, with any line ending.
QStringList readLines(const QString& path);
/// Names the line where the JSON is damaged.
QJsonObject readJson(const QString& path);
QJsonObject parseJson(const QString& path, const QByteArray& bytes);

/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& content);
/// Absolute paths, sorted, from all levels.
QStringList filesUnder(const QString& folder);

bool isSameFile(const QString& a, const QString& b);

} // namespace chordline
