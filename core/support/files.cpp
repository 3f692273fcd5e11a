#include "core/support/files.h"

#include "core/support/error.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <QDirIterator>
#include <QJsonDocument>
#include <filesystem>

namespace chordline {

void requireReadable(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(path, Text::tr("there is no such file"));
    if (info.isDir())
        throw Error(path, Text::tr("this is a folder, not a file"));
    if (!info.isReadable())
        throw Error(path, Text::tr("you do not have permission to read it"));
}

QByteArray readFile(const QString& path, qint64 limit) {
    requireReadable(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(path, file.errorString());
    if (file.size() > limit)
        throw Error(path, Text::tr("it is larger than %1 MiB, the limit for this kind of file").arg(limit >> 20));
    QByteArray content = file.readAll();
    if (file.error() != QFile::NoError)
        throw Error(path, file.errorString());
    return content;
}

QStringList readLines(const QString& path) {
    QString text = QTextStream(readFile(path)).readAll();
    return text.replace(u"\r\n"_qs, u"\n"_qs).replace(u'\r', u'\n').split(u'\n');
}

QJsonObject readJson(const QString& path) {
    return parseJson(path, QTextStream(readFile(path)).readAll().toUtf8());
}

QJsonObject parseJson(const QString& path, const QByteArray& bytes) {
    QJsonParseError failure{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &failure);
    if (failure.error != QJsonParseError::NoError)
        throw Error(path, int(bytes.left(failure.offset).count('\n')) + 1,
                    Text::tr("the file is damaged: %1").arg(failure.errorString()));
    return document.object();
}

void writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // commit() alone installs a cut file when the disk is full, so the write and the flush are checked too.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw Error(path, Text::tr("it could not be written (%1)").arg(file.errorString()));
}

QStringList filesUnder(const QString& folder) {
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();)
        files << entry.nextFileInfo().absoluteFilePath();
    files.sort();
    return files;
}

bool isSameFile(const QString& a, const QString& b) {
    std::error_code missing;
    return std::filesystem::equivalent(a.toStdU16String(), b.toStdU16String(), missing);
}

} // namespace chordline
