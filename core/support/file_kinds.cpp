#include "core/support/file_kinds.h"

#include <QFileInfo>

namespace chordline {

QStringList namePatterns(FileKind kind) {
    switch (kind) {
    case FileKind::Recording:
        return u"*.wav *.aif *.aiff *.aifc *.flac *.ogg *.oga *.opus *.mp3 *.m4a *.aac *.wma *.caf *.w64 *.au *.wv "
               u"*.ape "
               u"*.mp4 *.m4v *.mov *.mkv *.mka *.webm *.avi *.ogv *.wmv *.mpg *.mpeg *.flv"_qs.split(u' ');
    case FileKind::Features:
        return {u"*.npy"_qs, u"*bothchroma.csv"_qs};
    case FileKind::Labels:
        return u"*.lab *.jams *.svl *.txt *.csv *.beats *.cho"_qs.split(u' ');
    case FileKind::Manifest:
        return {u"*.tsv"_qs};
    case FileKind::Lyrics:
        return {u"*.lrc"_qs};
    case FileKind::Project:
        return {u"*.chordline"_qs};
    case FileKind::Other:
        break;
    }
    return {u"*"_qs};
}

bool isFeatureFile(const QString& path) {
    const QString name = QFileInfo(path).fileName().toLower();
    return name.endsWith(u".npy") || (name.endsWith(u".csv") && name.contains(u"bothchroma"));
}

FileKind fileKind(const QString& path) {
    if (isFeatureFile(path))
        return FileKind::Features;
    const QString pattern = u"*."_qs + QFileInfo(path).suffix().toLower();
    for (const FileKind kind :
         {FileKind::Recording, FileKind::Labels, FileKind::Manifest, FileKind::Lyrics, FileKind::Project})
        if (namePatterns(kind).contains(pattern))
            return kind;
    return FileKind::Other;
}

QString sourceName(const QString& path) {
    return isFeatureFile(path) ? QFileInfo(path).baseName() : QFileInfo(path).completeBaseName();
}

} // namespace chordline
