#include "core/formats/svl.h"

#include "core/support/files.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace chordline {
namespace {

/// Sonic Visualiser takes frames at the layer's own rate, whatever the recording's is.
constexpr int writtenRate = 44100;

void writeElement(QXmlStreamWriter& xml, const QString& name,
                  std::initializer_list<std::pair<const char*, QVariant>> attributes) {
    xml.writeStartElement(name);
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(QLatin1String(key), value.toString());
}

} // namespace

Annotations readSvl(const QString& path, NoteNaming naming) {
    QXmlStreamReader xml(readFile(path));
    RowCollector collector(path, naming);
    Annotations annotations;
    QString name;
    double rate = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"dataset")
            annotations.lanes << Lane{name, collector.takeLane()};
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const auto line = int(xml.lineNumber());
        if (xml.name() == u"model") {
            name = attributes.value(u"name"_qs).toString();
            rate = attributes.value(u"sampleRate"_qs).toDouble();
        } else if (xml.name() == u"point") {
            bool timed = false;
            const double frame = attributes.value(u"frame"_qs).toDouble(&timed);
            const double frames = attributes.value(u"duration"_qs).toDouble();
            if (!(rate > 0) || !timed)
                collector.refuse(line, Text::tr("this point has no frame, or its layer no sample rate"));
            else
                collector.add(line, frame / rate,
                              attributes.hasAttribute(u"duration"_qs) ? std::optional((frame + frames) / rate)
                                                                      : std::nullopt,
                              attributes.value(u"label"_qs).toString());
        }
    }
    if (xml.hasError())
        throw Error(path, int(xml.lineNumber()), Text::tr("the XML is damaged: %1").arg(xml.errorString()));
    return collector.finish(annotations);
}

QByteArray svlBytes(const Annotations& annotations) {
    const auto frameAt = [](double time) { return qint64(std::llround(time * writtenRate)); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(u"<!DOCTYPE sonic-visualiser>"_qs);
    xml.writeStartElement(u"sv"_qs);
    xml.writeStartElement(u"data"_qs);
    int id = 0;
    for (const Lane& lane : annotations.lanes) {
        writeElement(xml, u"model"_qs,
                     {{"id", id + 1},
                      {"name", lane.name},
                      {"sampleRate", writtenRate},
                      {"start", 0},
                      {"end", frameAt(lane.segments.isEmpty() ? 0 : lane.segments.last().end)},
                      {"type", u"sparse"_qs},
                      {"dimensions", 3},
                      {"resolution", 1},
                      {"notifyOnAdd", true},
                      {"dataset", id},
                      {"subtype", u"region"_qs}});
        xml.writeEndElement();
        writeElement(xml, u"dataset"_qs, {{"id", id}, {"dimensions", 3}});
        for (const Segment& segment : lane.segments) {
            writeElement(xml, u"point"_qs,
                         {{"frame", frameAt(segment.start)},
                          {"value", segment.chord.root.pitchClass()},
                          {"duration", frameAt(segment.end) - frameAt(segment.start)},
                          {"label", segment.chord.label()}});
            xml.writeEndElement();
        }
        xml.writeEndElement();
        id += 3;
    }
    xml.writeEndElement();
    xml.writeStartElement(u"display"_qs);
    for (int lane = 0; lane < annotations.lanes.size(); ++lane) {
        writeElement(xml, u"layer"_qs,
                     {{"id", 3 * lane + 2},
                      {"type", u"regions"_qs},
                      {"name", annotations.lanes[lane].name},
                      {"model", 3 * lane + 1}});
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace chordline
