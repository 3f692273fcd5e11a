#include "core/formats/jams.h"

#include "core/support/files.h"
#include "core/timeline/edits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chordline {
namespace {

struct Observation : TimeRange {
    QJsonValue value;
};

QList<Observation> observationsOf(const QJsonValue& data) {
    constexpr double missing = std::numeric_limits<double>::quiet_NaN();
    QList<Observation> observations;
    const auto add = [&](const QJsonValue& time, const QJsonValue& duration, const QJsonValue& value) {
        observations << Observation{{time.toDouble(missing), time.toDouble(missing) + duration.toDouble()}, value};
    };
    const QJsonArray times = data[u"time"].toArray();
    for (qsizetype index = 0; index < times.size(); ++index)
        add(times[index], data[u"duration"][index], data[u"value"][index]);
    for (const QJsonValue entry : data.toArray()) {
        if (!entry[u"label"].isObject()) {
            add(entry[u"time"], entry[u"duration"], entry[u"value"]);
            continue;
        }
        const QJsonValue start = entry[entry[u"start"].isObject() ? u"start"_qs : u"time"_qs][u"value"];
        add(start, entry[u"end"][u"value"].toDouble() - start.toDouble(), entry[u"label"][u"value"]);
    }
    return observations;
}

QString annotatorOf(const QJsonValue& annotation) {
    const QJsonValue annotator = annotation[u"annotation_metadata"][u"annotator"];
    return annotator[u"name"].toString(annotator[u"id"].toString());
}

/// Some files have a row for each beat, and so many in a row with the same chord.
Segments joinedBeats(const Segments& rows) {
    Segments joined;
    for (const Segment& row : rows) {
        if (!joined.isEmpty() && joined.last().end == row.start && joined.last().chord == row.chord)
            joined.last().end = row.end;
        else
            joined << row;
    }
    return 2 * joined.size() <= rows.size() && rows.size() > 50 ? joined : rows;
}

template <typename Span>
void appendSpan(QList<Span>& spans, Span span) {
    span.start = std::max(span.start, spans.isEmpty() ? 0 : spans.last().end);
    if (span.length() > 0 && span.end <= latestLabelSeconds)
        spans << span;
}

std::optional<Key> keyOf(const QString& text) {
    const QStringList minorModes{u"minor"_qs, u"aeolian"_qs, u"dorian"_qs, u"phrygian"_qs, u"locrian"_qs};
    return Key::parse(text.section(u':', 0, 0) + (minorModes.contains(text.section(u':', 1)) ? u":min"_qs : QString()));
}

void readAnnotation(const QString& kind, const QJsonValue& json, RowCollector& collector, Annotations& annotations) {
    const QList<Observation> observations = observationsOf(json[u"data"]);
    if (kind.startsWith(u"chord")) {
        int entry = 0;
        for (const Observation& observation : observations)
            collector.add(++entry, observation.start, observation.end,
                          observation.value.toString(observation.value[u"chord"].toString()));
        const Segments rows = collector.takeLane();
        const bool ours = json[u"annotation_metadata"][u"annotation_tools"].toString().startsWith(u"Chordline");
        annotations.lanes << Lane{annotatorOf(json), ours ? rows : joinedBeats(rows)};
    } else if (kind.startsWith(u"beat") && annotations.grid.isEmpty()) {
        for (const Observation& beat : observations)
            annotations.grid.append(beat.start, beat.value.toDouble(beat.value[u"position"].toDouble()));
        annotations.grid.compound = json[u"sandbox"][u"compound"].toBool();
    } else if (kind.startsWith(u"key") && annotations.keys.isEmpty()) {
        for (const Observation& span : observations)
            if (const auto key = keyOf(span.value.toString()))
                appendSpan(annotations.keys, {span, *key});
    } else if (kind.startsWith(u"segment") && annotations.sections.isEmpty()) {
        for (const Observation& span : observations)
            appendSpan(annotations.sections, {span, span.value.toString()});
    }
}

QJsonObject observationJson(TimeRange range, const QJsonValue& value, const QJsonValue& confidence = {}) {
    return {{u"time"_qs, range.start},
            {u"duration"_qs, range.length()},
            {u"value"_qs, value},
            {u"confidence"_qs, confidence}};
}

QJsonObject annotationJson(const QString& kind, const QJsonArray& data, QJsonObject metadata = {},
                           const QJsonObject& sandbox = {}) {
    metadata[u"annotation_tools"] = QStringLiteral("Chordline " CHORDLINE_VERSION);
    return {
        {u"namespace"_qs, kind}, {u"data"_qs, data}, {u"annotation_metadata"_qs, metadata}, {u"sandbox"_qs, sandbox}};
}

QJsonObject laneJson(const Lane& lane) {
    QJsonArray data;
    for (const Segment& segment : lane.segments)
        data << observationJson(segment, segment.chord.label(),
                                segment.confidence && !segment.isSettled() ? *segment.confidence : QJsonValue());
    QJsonObject metadata{{u"annotator"_qs, QJsonObject{{u"name"_qs, lane.name}}}};
    if (const int unchecked = countUnchecked(lane.segments); unchecked > 0)
        metadata[u"data_source"] = u"model-labelled, unchecked: %1 of %2"_qs.arg(unchecked).arg(lane.segments.size());
    return annotationJson(u"chord"_qs, data, metadata);
}

} // namespace

Annotations readJams(const QString& path, NoteNaming naming) {
    const QJsonValue json = readJson(path);
    RowCollector collector(path, naming, false);
    Annotations annotations;
    annotations.title = json[u"file_metadata"][u"title"].toString();
    annotations.duration = std::clamp(json[u"file_metadata"][u"duration"].toDouble(), 0.0, latestLabelSeconds);
    for (const QJsonValue annotation : json[u"annotations"].toArray())
        readAnnotation(annotation[u"namespace"].toString(), annotation, collector, annotations);
    for (const QString& kind : {u"chord"_qs, u"beat"_qs, u"key"_qs, u"segment"_qs})
        for (const QJsonValue annotation : json[kind].toArray())
            readAnnotation(kind, annotation, collector, annotations);
    return collector.finish(annotations);
}

QByteArray jamsBytes(const Annotations& annotations) {
    QJsonArray all;
    double duration = annotations.duration;
    for (const Lane& lane : annotations.lanes) {
        all << laneJson(lane);
        duration = std::max(duration, lane.segments.isEmpty() ? 0 : lane.segments.last().end);
    }
    const BeatGrid& grid = annotations.grid;
    QJsonArray beats;
    for (int beat = 0; beat < grid.size(); ++beat)
        beats << observationJson({grid.times[beat], grid.times[beat]},
                                 grid.positions[beat] > 0 ? grid.positions[beat] : QJsonValue());
    QJsonArray keys;
    for (const KeySpan& span : annotations.keys)
        keys << observationJson(span, span.key.tonic.name() + (span.key.minor ? u":minor"_qs : u":major"_qs));
    QJsonArray sections;
    for (const Section& section : annotations.sections)
        sections << observationJson(section, section.name);
    if (!beats.isEmpty())
        all << annotationJson(u"beat"_qs, beats, {}, {{u"compound"_qs, grid.compound}});
    if (!keys.isEmpty())
        all << annotationJson(u"key_mode"_qs, keys);
    if (!sections.isEmpty())
        all << annotationJson(u"segment_open"_qs, sections);
    const QJsonObject metadata{{u"title"_qs, annotations.title},
                               {u"duration"_qs, std::max(duration, grid.isEmpty() ? 0 : grid.times.last())},
                               {u"jams_version"_qs, u"0.3.4"_qs}};
    return QJsonDocument(
               QJsonObject{{u"file_metadata"_qs, metadata}, {u"annotations"_qs, all}, {u"sandbox"_qs, QJsonObject()}})
        .toJson();
}

} // namespace chordline
