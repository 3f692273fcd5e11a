#include "core/analysis/song_chords.h"

#include "core/analysis/project_analysis.h"
#include "core/formats/project_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"
#include "core/support/parallel.h"

#include <QFileInfo>
#include <QSet>

namespace chordline {

Project projectFor(const QString& path, const Progress& progress) {
    if (fileKind(path) == FileKind::Project)
        return readProjectFile(path);
    Project project;
    project.source = QFileInfo(path).absoluteFilePath();
    const Analysis analysis = analyseFor(project, Source::load(path, progress.part(0, 0.4)), progress.part(0.4, 1));
    adoptAnalysis(project, analysis);
    project.lanes << Lane{Text::tr("Recognised"), analysis.chords};
    return project;
}

Segments mainLane(const Project& project) {
    const auto lane = std::ranges::find_if(project.lanes, [&](const Lane& each) { return project.shows(each); });
    return lane == project.lanes.end() ? Segments() : lane->segments;
}

std::vector<SongChords> chordsOfFolder(const QString& folder, const Progress& progress) {
    if (!QFileInfo(folder).isDir())
        throw Error(folder, Text::tr("it is not a folder"));
    const QStringList files = filesUnder(folder);
    const QSet<QString> present(files.begin(), files.end());
    std::vector<SongChords> songs;
    for (const QString& path : files) {
        const FileKind kind = fileKind(path);
        const bool hasProject = present.contains(QFileInfo(path).path() + u'/' + sourceName(path) + u".chordline"_qs);
        if (kind == FileKind::Project || ((kind == FileKind::Recording || kind == FileKind::Features) && !hasProject))
            songs.push_back({path, {}, {}});
    }
    const auto read = [&](int index) {
        try {
            songs[index].chords = mainLane(projectFor(songs[index].path, progress.silent()));
        } catch (const Error& error) {
            songs[index].problem = error.message();
        }
    };
    parallelFor(int(songs.size()), read, progress);
    return songs;
}

} // namespace chordline
