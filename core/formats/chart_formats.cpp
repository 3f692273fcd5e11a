#include "core/formats/chart_formats.h"

#include "core/support/error.h"

#include <QFileInfo>

namespace chordline {

const QList<ChartFormat>& ChartFormat::all() {
    static const QList<ChartFormat> formats{{u"cho"_qs, u"ChordPro"_qs, chordProText},
                                            {u"txt"_qs, Text::tr("Plain text"), chartText},
                                            {u"musicxml"_qs, u"MusicXML"_qs, musicXmlBytes},
                                            {u"mid"_qs, u"MIDI"_qs, midiBytes}};
    return formats;
}

const ChartFormat* ChartFormat::ofFile(const QString& path) {
    const auto format = std::ranges::find(all(), QFileInfo(path).suffix().toLower(), &ChartFormat::suffix);
    return format == all().end() ? nullptr : &*format;
}

} // namespace chordline
