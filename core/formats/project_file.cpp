#include "core/formats/project_file.h"

#include "core/support/error.h"
#include "core/support/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chordline {
namespace {

constexpr int projectFormatVersion = 1;
constexpr QStringView projectFormatName = u"chordline-project";

const QStringList& originNames() {
    static const QStringList names{u"recognised"_qs, u"imported"_qs, u"typed"_qs};
    return names;
}

template <typename Item, typename Convert>
QJsonArray arrayOf(const QList<Item>& items, Convert convert) {
    QJsonArray array;
    for (const Item& item : items)
        array << convert(item);
    return array;
}

QJsonObject spanJson(TimeRange range, const QString& label) {
    return {{u"start"_qs, range.start}, {u"end"_qs, range.end}, {u"label"_qs, label}};
}

QJsonObject segmentJson(const Segment& segment) {
    QJsonObject json = spanJson(segment, segment.chord.label());
    json[u"origin"] = originNames()[int(segment.origin)];
    json[u"checked"] = segment.checked;
    if (segment.adjusted)
        json[u"adjusted"] = true;
    if (segment.confidence)
        json[u"confidence"] = *segment.confidence;
    if (!segment.note.isEmpty())
        json[u"note"] = segment.note;
    return json;
}

QJsonObject laneJson(const Lane& lane) {
    QJsonObject json{
        {u"name"_qs, lane.name}, {u"hidden"_qs, lane.hidden}, {u"segments"_qs, arrayOf(lane.segments, segmentJson)}};
    const auto anchorJson = [](TimeMap::Anchor anchor) { return QJsonValue(QJsonArray{anchor.from, anchor.to}); };
    if (lane.alignment != Alignment())
        json[u"alignment"] = QJsonObject{{u"anchors"_qs, arrayOf(lane.alignment.map.anchors, anchorJson)},
                                         {u"semitones"_qs, lane.alignment.semitones},
                                         {u"cut_off"_qs, arrayOf(lane.cutOff, segmentJson)}};
    return json;
}

QJsonObject cueJson(const Cue& cue) {
    return {{u"time"_qs, cue.time}, {u"text"_qs, cue.text}};
}

QJsonObject projectJson(const Project& project, const QDir& folder) {
    const BeatGrid& grid = project.grid.value;
    const auto keyJson = [](const KeySpan& span) { return spanJson(span, span.key.label()); };
    const auto sectionJson = [](const Section& section) { return spanJson(section, section.name); };
    return {
        {u"format"_qs, projectFormatName.toString()},
        {u"version"_qs, projectFormatVersion},
        {u"recording"_qs, QJsonObject{{u"path"_qs, folder.relativeFilePath(project.source)},
                                      {u"last_seen"_qs, project.source},
                                      {u"duration"_qs, project.fingerprint.duration},
                                      {u"levels"_qs, arrayOf(project.fingerprint.levels, std::identity())}}},
        {u"annotator"_qs, project.annotator},
        {u"model"_qs, project.model},
        {u"language"_qs, project.language},
        {u"tuning_cents"_qs, project.tuningCents ? *project.tuningCents : QJsonValue()},
        {u"vocabulary"_qs, vocabularyNames()[int(project.vocabulary)]},
        {u"blind"_qs, project.blind},
        {u"lanes"_qs, arrayOf(project.lanes, laneJson)},
        {u"cues"_qs, arrayOf(project.cues, cueJson)},
        {u"lyrics"_qs, arrayOf(project.lyrics, cueJson)},
        {u"grid"_qs, QJsonObject{{u"edited"_qs, project.grid.edited},
                                 {u"compound"_qs, grid.compound},
                                 {u"times"_qs, arrayOf(grid.times, std::identity())},
                                 {u"positions"_qs, arrayOf(grid.positions, std::identity())}}},
        {u"keys"_qs,
         QJsonObject{{u"edited"_qs, project.keys.edited}, {u"spans"_qs, arrayOf(project.keys.value, keyJson)}}},
        {u"sections"_qs, QJsonObject{{u"edited"_qs, project.sections.edited},
                                     {u"spans"_qs, arrayOf(project.sections.value, sectionJson)}}},
    };
}

void require(bool condition, const char* key) {
    if (!condition)
        throw Error(Text::tr("“%1” is missing or wrong").arg(QLatin1String(key)));
}

QJsonArray arrayAt(const QJsonValue& parent, const char* key) {
    require(parent[QLatin1String(key)].isArray(), key);
    return parent[QLatin1String(key)].toArray();
}

int choiceAt(const QJsonValue& parent, const char* key, const QStringList& choices) {
    const qsizetype index = choices.indexOf(parent[QLatin1String(key)].toString());
    require(index >= 0, key);
    return int(index);
}

template <typename Span, typename Fill>
QList<Span> spansOf(const QJsonArray& array, Fill fill) {
    QList<Span> spans;
    for (const QJsonValue json : array) {
        Span span;
        span.start = json[u"start"].toDouble(-1);
        span.end = json[u"end"].toDouble(-1);
        require(span.start >= (spans.isEmpty() ? 0 : spans.last().end), "start");
        require(span.end > span.start && span.end <= latestLabelSeconds, "end");
        fill(span, json[u"label"].toString(), json);
        spans << span;
    }
    return spans;
}

void fillSegment(Segment& segment, const QString& label, const QJsonValue& json) {
    segment.chord = Chord::parse(label);
    segment.origin = Origin(choiceAt(json, "origin", originNames()));
    segment.checked = json[u"checked"].toBool();
    segment.adjusted = json[u"adjusted"].toBool();
    if (json[u"confidence"].isDouble())
        segment.confidence = std::clamp(json[u"confidence"].toDouble(), 0.0, 1.0);
    segment.note = json[u"note"].toString();
}

Lane laneOf(const QJsonValue& json) {
    Lane lane{json[u"name"].toString(), spansOf<Segment>(arrayAt(json, "segments"), fillSegment),
              json[u"hidden"].toBool()};
    const QJsonValue alignment = json[u"alignment"];
    QList<TimeMap::Anchor>& anchors = lane.alignment.map.anchors;
    for (const QJsonValue pair : alignment[u"anchors"].toArray()) {
        const TimeMap::Anchor anchor{pair[0].toDouble(), pair[1].toDouble()};
        require(anchors.isEmpty() || (anchor.from > anchors.last().from && anchor.to > anchors.last().to), "anchors");
        anchors << anchor;
    }
    lane.alignment.semitones = alignment[u"semitones"].toInt() % 12;
    lane.cutOff = spansOf<Segment>(alignment[u"cut_off"].toArray(), fillSegment);
    return lane;
}

QList<Cue> cuesOf(const QJsonArray& array) {
    QList<Cue> cues;
    for (const QJsonValue cue : array)
        cues << Cue{cue[u"time"].toDouble(), cue[u"text"].toString()};
    return cues;
}

void fillKey(KeySpan& span, const QString& label, const QJsonValue& /*json*/) {
    require(Key::parse(label).has_value(), "keys");
    span.key = Key::parse(label).value_or(Key());
}

BeatGrid gridOf(const QJsonValue& json) {
    BeatGrid grid{{}, {}, json[u"compound"].toBool()};
    for (const QJsonValue time : arrayAt(json, "times")) {
        require(time.isDouble() && (grid.isEmpty() || time.toDouble() > grid.times.last()), "times");
        grid.times << time.toDouble();
    }
    for (const QJsonValue position : arrayAt(json, "positions")) {
        require(position.toInt() >= 1, "positions");
        grid.positions << position.toInt();
    }
    require(grid.positions.size() == grid.size(), "positions");
    return grid;
}

QString findRecording(const QJsonValue& recording, const QDir& folder) {
    require(recording[u"path"].isString(), "recording");
    QString linked = QDir::cleanPath(folder.absoluteFilePath(recording[u"path"].toString()));
    for (const QString& path :
         {linked, recording[u"last_seen"].toString(), folder.absoluteFilePath(QFileInfo(linked).fileName())})
        if (QFileInfo(path).isFile())
            return path;
    return linked;
}

Project projectOf(const QJsonValue& json, const QDir& folder) {
    Project project;
    project.source = findRecording(json[u"recording"], folder);
    project.fingerprint.duration = std::clamp(json[u"recording"][u"duration"].toDouble(), 0.0, latestLabelSeconds);
    for (const QJsonValue level : arrayAt(json[u"recording"], "levels"))
        project.fingerprint.levels << level.toInt();
    project.annotator = json[u"annotator"].toString();
    project.model = json[u"model"].toString();
    project.language = json[u"language"].toString(project.language);
    if (json[u"tuning_cents"].isDouble())
        project.tuningCents = std::clamp(json[u"tuning_cents"].toDouble(), -1200.0, 1200.0);
    project.vocabulary = Vocabulary(choiceAt(json, "vocabulary", vocabularyNames()));
    project.blind = json[u"blind"].toBool();
    for (const QJsonValue lane : arrayAt(json, "lanes"))
        project.lanes << laneOf(lane);
    project.cues = cuesOf(json[u"cues"].toArray());
    project.lyrics = cuesOf(json[u"lyrics"].toArray());
    const auto fillSection = [](Section& section, const QString& label, const QJsonValue& /*json*/) {
        section.name = label;
    };
    project.grid = {gridOf(json[u"grid"]), json[u"grid"][u"edited"].toBool()};
    project.keys = {spansOf<KeySpan>(arrayAt(json[u"keys"], "spans"), fillKey), json[u"keys"][u"edited"].toBool()};
    project.sections = {spansOf<Section>(arrayAt(json[u"sections"], "spans"), fillSection),
                        json[u"sections"][u"edited"].toBool()};
    return project;
}

Project parseProject(const QString& path, const QJsonValue& json) {
    if (json[u"format"].toString() != projectFormatName)
        throw Error(path, Text::tr("it is not a Chordline project"));
    if (json[u"version"].toInt() > projectFormatVersion)
        throw Error(path, Text::tr("it was made by a newer version of Chordline"));
    try {
        return projectOf(json, QFileInfo(path).absoluteDir());
    } catch (const Error& error) {
        throw Error(path, Text::tr("the project is damaged: %1").arg(error.message()));
    }
}

} // namespace

Project readProjectFile(const QString& path) {
    return parseProject(path, readJson(path));
}

void writeProjectFile(const QString& path, const Project& project) {
    const QByteArray bytes = QJsonDocument(projectJson(project, QFileInfo(path).absoluteDir())).toJson();
    // A project that would not open again must not replace one that does.
    parseProject(path, parseJson(path, bytes));
    writeFile(path, bytes);
    if (readFile(path) != bytes)
        throw Error(path, Text::tr("what was read back differs from what was saved"));
}

} // namespace chordline
