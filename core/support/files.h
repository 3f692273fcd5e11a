#pragma once

#include <QByteArray>
#include <QStringList>

// Every function throws Error, naming the file and the cause.
namespace chordline {

void requireReadable(const QString& path);
/// Refuses files over 1 GiB, which no label, feature, model or project file comes near.
QByteArray readFile(const QString& path, qint64 limit = qint64(1) << 30);
/// UTF-8, or what the byte-order mark says, with any line ending.
QStringList readLines(const QString& path);
/// Replaces the file whole or not at all.
void writeFile(const QString& path, const QByteArray& content);
bool isSameFile(const QString& a, const QString& b);

} // namespace chordline
