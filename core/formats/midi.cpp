#include "core/formats/chart_formats.h"

#include <QDataStream>
#include <QIODevice>

#include <cmath>

namespace chordline {
namespace {

constexpr int ticksPerQuarter = 480;

enum MetaEvent : char { Name = 3, Lyric = 5, Marker = 6, End = 0x2f, Tempo = 0x51, Metre = 0x58 };

QByteArray variableLength(qsizetype number) {
    QByteArray bytes(1, char(number & 0x7f));
    while ((number >>= 7) > 0)
        bytes.prepend(char(0x80 | (number & 0x7f)));
    return bytes;
}

class MidiTrack {
public:
    void wait(int ticks) { m_waited += ticks; }

    void add(const QByteArray& event) { m_bytes += variableLength(std::exchange(m_waited, 0)) + event; }

    void addMeta(MetaEvent kind, const QByteArray& content) {
        if (!content.isEmpty() || kind == End)
            add('\xff' + QByteArray(1, kind) + variableLength(content.size()) + content);
    }

    void setMetre(int beats, bool compound) {
        if (std::exchange(m_beats, beats) != beats)
            addMeta(Metre,
                    QByteArray().append(char(compound ? 3 * beats : beats)).append(compound ? "\3\44\10" : "\2\30\10"));
    }

    void addBeat(double seconds, int ticks) {
        const auto microseconds = std::clamp(std::lround(1e6 * seconds * ticksPerQuarter / ticks), 1L, 0xffffffL);
        addMeta(
            Tempo,
            QByteArray().append(char(microseconds >> 16)).append(char(microseconds >> 8)).append(char(microseconds)));
        wait(ticks);
    }

    void addChord(const Chord& chord, int ticks) {
        constexpr int lowestBass = 36;
        constexpr int lowestVoice = 55;
        QByteArray notes;
        if (chord.isPitched())
            notes += char(lowestBass + pitchClassOf(chord.root.pitchClass() + chord.bassInterval()));
        for (int note = lowestVoice; note < lowestVoice + 12; ++note)
            if (chord.isPitched() && contains(chord.pitchClasses(), note))
                notes += char(note);
        for (const char note : notes)
            add(QByteArray("\x90").append(note).append(char(72)));
        wait(ticks);
        for (const char note : notes)
            add(QByteArray("\x80").append(note).append(char(64)));
    }

    void writeTo(QDataStream& stream) {
        addMeta(End, {});
        stream.writeRawData("MTrk", 4);
        stream << m_bytes;
    }

private:
    QByteArray m_bytes;
    int m_waited = 0;
    int m_beats = 0;
};

} // namespace

QByteArray midiBytes(const Chart& chart) {
    const BeatGrid& grid = chart.grid;
    const int beatTicks = grid.compound ? 3 * ticksPerQuarter / 2 : ticksPerQuarter;
    MidiTrack conductor;
    MidiTrack piano;
    conductor.addMeta(Name, chart.title.toUtf8());
    // One bar of its own fills the time before the first, so that the file starts when the recording does.
    if (const double lead = chart.bars.isEmpty() ? 0 : chart.bars.first().start; lead > timeTolerance) {
        const int beats = std::clamp(int(std::lround(lead * grid.tempo().value_or(120) / 60)), 1, 64);
        conductor.setMetre(beats, grid.compound);
        for (int beat = 0; beat < beats; ++beat)
            conductor.addBeat(lead / beats, beatTicks);
        piano.wait(beats * beatTicks);
    }
    for (const Part& part : chart.parts) {
        conductor.addMeta(Marker, part.name.toUtf8());
        for (const Bar& bar : std::span(chart.bars).subspan(part.first, std::size_t(part.count) * part.times)) {
            conductor.setMetre(bar.beats, grid.compound);
            conductor.addMeta(Marker, bar.cue.toUtf8());
            piano.addMeta(Lyric, bar.lyrics.toUtf8());
            const double first = std::round(grid.beatAt(bar.start));
            for (int beat = 0; beat < bar.beats; ++beat)
                conductor.addBeat(grid.timeAt(first + beat + 1) - grid.timeAt(first + beat), beatTicks);
            for (const Cell& cell : bar.cells)
                piano.addChord(cell.chord.transposed(chart.options.capoInUse()), cell.beats * beatTicks);
        }
    }
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.writeRawData("MThd", 4);
    stream << quint32(6) << quint16(1) << quint16(2) << quint16(ticksPerQuarter);
    conductor.writeTo(stream);
    piano.writeTo(stream);
    return bytes;
}

} // namespace chordline
