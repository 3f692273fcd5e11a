#include "core/formats/label_formats.h"

#include "core/formats/beat_list.h"
#include "core/formats/jams.h"
#include "core/formats/lab.h"
#include "core/formats/project_file.h"
#include "core/formats/salami.h"
#include "core/formats/svl.h"
#include "core/support/file_kinds.h"
#include "core/support/files.h"
#include "core/timeline/edits.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace chordline {
namespace {

Segments firstLane(const Annotations& annotations) {
    return annotations.lanes.value(0).segments;
}

Annotations readByContent(const QString& path, NoteNaming naming) {
    static const QRegularExpression json(uR"(^\s*\{\s*["}])"_qs);
    static const QRegularExpression chordPro(uR"(^\s*\{\w+[:}]|\[[A-G][^\]\s]{0,8}\]\w)"_qs,
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression salami(uR"(^#\s*metre:[\s\S]*\|)"_qs, QRegularExpression::MultilineOption);
    static const QRegularExpression framesHeader(uR"(^\W*frame\b)"_qs, QRegularExpression::CaseInsensitiveOption);
    if (fileKind(path) == FileKind::Project)
        return annotationsOf(readProjectFile(path));
    const QString start = QTextStream(readFile(path, mostTextBytes)).read(2000).replace(u'\r', u'\n');
    if (start.contains(u'\0') || start.startsWith(u"BZh"))
        throw Error(path, Text::tr("it is not text, so it holds no labels"));
    if (start.trimmed().startsWith(u'<'))
        return readSvl(path, naming);
    if (start.contains(json))
        return readJams(path, naming);
    if (start.contains(salami))
        return readSalamiChords(path);
    if (start.contains(chordPro))
        throw Error(path, Text::tr("it is a ChordPro song sheet, whose chords have no times"));
    if (start.contains(framesHeader))
        throw Error(path, 1, Text::tr("its times are frames at a rate that it does not state; export it in seconds"));
    return readRowsOfLabels(path, naming);
}

void nameLanes(Annotations& annotations, const QString& path) {
    for (Lane& lane : annotations.lanes)
        if (lane.name.isEmpty())
            lane.name = QFileInfo(path).completeBaseName();
}

} // namespace

const QList<LabelFormat>& LabelFormat::all() {
    // Scorers read a gap in a .lab file as the chord before it.
    static const QList<LabelFormat> formats{
        {u"lab"_qs, u"lab"_qs, Text::tr("Harte labels"), false,
         [](const Annotations& song) { return labText(withGapsAsUnknown(firstLane(song))); }},
        {u"jams"_qs, u"jams"_qs, Text::tr("JAMS, with beats, key and sections"), true, jamsBytes},
        {u"svl"_qs, u"svl"_qs, Text::tr("Sonic Visualiser layer"), true, svlBytes},
        {u"csv"_qs, u"csv"_qs, Text::tr("Sonic Visualiser regions as CSV"), false,
         [](const Annotations& song) { return regionsCsv(firstLane(song)); }},
        {u"audacity"_qs, u"txt"_qs, Text::tr("Audacity labels"), false,
         [](const Annotations& song) { return labText(firstLane(song)); }},
        {u"beats"_qs, u"beats"_qs, Text::tr("Beat list"), true,
         [](const Annotations& song) {
             if (song.grid.isEmpty())
                 throw Error(Text::tr("there are no beats to write"));
             return beatListText(song.grid);
         }},
    };
    return formats;
}

QStringList LabelFormat::names() {
    QStringList names;
    for (const LabelFormat& format : all())
        names << format.name;
    return names;
}

const LabelFormat* LabelFormat::ofFile(const QString& path) {
    for (const LabelFormat& format : all())
        if (format.suffix == QFileInfo(path).suffix().toLower())
            return &format;
    return nullptr;
}

Annotations readAnnotations(const QString& path, NoteNaming naming) {
    Annotations annotations;
    try {
        annotations = readByContent(path, naming);
    } catch (const BadRows& rows) {
        annotations = rows.good();
        nameLanes(annotations, path);
        throw BadRows(rows.message(), annotations);
    }
    nameLanes(annotations, path);
    if (annotations.grid.isEmpty())
        requireChords(path, annotations);
    return annotations;
}

void requireChords(const QString& path, const Annotations& annotations) {
    if (!annotations.lanes.isEmpty())
        return;
    QStringList others;
    if (!annotations.grid.isEmpty())
        others << Text::tr("beats");
    if (!annotations.keys.isEmpty())
        others << Text::tr("keys");
    if (!annotations.sections.isEmpty())
        others << Text::tr("sections");
    throw Error(path, others.isEmpty() ? Text::tr("it holds no labels")
                                       : Text::tr("it holds no chords, only %1").arg(others.join(u", ")));
}

Segments readLabels(const QString& path) {
    const Annotations annotations = readAnnotations(path);
    requireChords(path, annotations);
    return firstLane(annotations);
}

QList<std::pair<QString, QByteArray>> labelFiles(const QString& path, const Annotations& annotations,
                                                 const LabelFormat& format) {
    if (format.holdsManyLanes || annotations.lanes.size() < 2)
        return {{path, format.bytes(annotations)}};
    static const QRegularExpression unsafe(uR"([^\w -])"_qs, QRegularExpression::UseUnicodePropertiesOption);
    const QFileInfo info(path);
    QList<std::pair<QString, QByteArray>> files;
    for (const Lane& lane : annotations.lanes) {
        const QString name = u"%1.%2-%3.%4"_qs.arg(info.completeBaseName(), QString::number(files.size() + 1),
                                                   lane.name.left(40).remove(unsafe), format.suffix);
        files.emplace_back(info.dir().filePath(name), format.bytes({{lane}}));
    }
    return files;
}

Annotations aligned(Annotations annotations, const Alignment& alignment) {
    for (Lane& lane : annotations.lanes)
        lane.segments = aligned(lane.segments, alignment);
    const BeatGrid beats = std::exchange(annotations.grid, {{}, {}, annotations.grid.compound});
    for (int beat = 0; beat < beats.size(); ++beat)
        annotations.grid.append(alignment.map(beats.times[beat]), beats.positions[beat]);
    const auto move = [&](auto& spans) {
        for (TimeRange& span : spans)
            span = {std::max(0.0, alignment.map(span.start)), alignment.map(span.end)};
        spans.removeIf([](const TimeRange& span) { return span.length() <= 0; });
    };
    move(annotations.keys);
    move(annotations.sections);
    for (KeySpan& span : annotations.keys)
        span.key.tonic = span.key.tonic.transposed(alignment.semitones);
    return annotations;
}

Annotations annotationsOf(const Project& project) {
    Annotations annotations{{},
                            project.grid.value,
                            project.showsKeys() ? project.keys.value : QList<KeySpan>(),
                            project.sections.value,
                            sourceName(project.source),
                            project.duration()};
    std::ranges::copy_if(project.lanes, std::back_inserter(annotations.lanes),
                         [&](const Lane& lane) { return project.shows(lane) && !lane.segments.isEmpty(); });
    return annotations;
}

void importInto(Project& project, const Annotations& annotations) {
    for (qsizetype index = 0; index < annotations.lanes.size(); ++index)
        project.lanes.insert(index,
                             {project.freeLaneName(annotations.lanes[index].name), annotations.lanes[index].segments});
    // A file of nothing but beats is imported for their sake.
    if (!annotations.grid.isEmpty() && (!project.grid.edited || annotations.lanes.isEmpty())) {
        BeatGrid& grid = project.grid.edit() = annotations.grid;
        for (int beat = 0; beat < grid.size(); ++beat)
            if (grid.positions[beat] < 1)
                grid.positions[beat] = beat > 0 ? grid.positions[beat - 1] % 4 + 1 : 1;
    }
    if (!annotations.keys.isEmpty() && !project.keys.edited)
        project.keys.edit() = annotations.keys;
    if (!annotations.sections.isEmpty() && !project.sections.edited)
        project.sections.edit() = annotations.sections;
}

} // namespace chordline
