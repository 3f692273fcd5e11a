#include "core/formats/chart_formats.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace chordline {
namespace {

class ScoreWriter {
public:
    ScoreWriter(const Chart& chart, QByteArray& bytes) : m_chart(chart), m_xml(&bytes) {
        m_xml.setAutoFormatting(true);
    }

    void writeScore() {
        m_xml.writeStartDocument();
        m_xml.writeDTD(uR"(<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 3.1 Partwise//EN" )"
                       uR"("http://www.musicxml.org/dtds/partwise.dtd">)"_qs);
        open("score-partwise", "version", u"3.1"_qs);
        open("work");
        leaf("work-title", m_chart.title);
        close();
        open("part-list");
        open("score-part", "id", u"P1"_qs);
        leaf("part-name", QString());
        open("score-instrument", "id", u"P1-I1"_qs);
        leaf("instrument-name", Instrument::withId(m_chart.options.instrument).name);
        close();
        close(2);
        open("part", "id", u"P1"_qs);
        for (const Part& part : m_chart.parts)
            for (int bar = 0; bar < part.count * part.times; ++bar)
                writeBar(part.first + bar, bar % part.count, part.name);
        m_xml.writeEndDocument();
    }

private:
    void open(const char* name, const char* attribute = nullptr, const QString& value = {}) {
        m_xml.writeStartElement(QLatin1String(name));
        if (attribute)
            m_xml.writeAttribute(QLatin1String(attribute), value);
    }

    void close(int levels = 1) {
        while (levels-- > 0)
            m_xml.writeEndElement();
    }

    void leaf(const QByteArray& name, const QVariant& value) {
        static const QRegularExpression controls(uR"([\x00-\x1f])"_qs);
        m_xml.writeTextElement(QString::fromLatin1(name), value.toString().remove(controls));
    }

    void writeDirection(const char* kind, const QString& text, const QString& placement = u"above"_qs) {
        if (text.isEmpty())
            return;
        open("direction", "placement", placement);
        open("direction-type");
        leaf(kind, text);
        close(2);
    }

    void writeTempo(double tempo) {
        open("direction", "placement", u"above"_qs);
        open("direction-type");
        open("metronome");
        leaf("beat-unit", u"quarter"_qs);
        if (m_chart.grid.compound)
            leaf("beat-unit-dot", QString());
        leaf("per-minute", qRound(tempo));
        close(2);
        open("sound", "tempo", QString::number(qRound(tempo * (m_chart.grid.compound ? 1.5 : 1))));
        close(2);
    }

    void writeAttributes(const Bar& bar, bool isFirst) {
        const int beats = bar.number == 0 ? m_chart.grid.beatsPerBar() : bar.beats;
        if (!isFirst && !bar.changesKey && beats == m_beats)
            return;
        open("attributes");
        leaf("divisions", 2);
        if (isFirst || bar.changesKey) {
            open("key");
            leaf("fifths", bar.key.tonic.fifths - (bar.key.minor ? 3 : 0));
            leaf("mode", bar.key.minor ? u"minor"_qs : u"major"_qs);
            close();
        }
        if (std::exchange(m_beats, beats) != beats) {
            open("time");
            leaf("beats", m_chart.grid.compound ? 3 * beats : beats);
            leaf("beat-type", m_chart.grid.compound ? 8 : 4);
            close();
        }
        if (isFirst) {
            open("clef");
            leaf("sign", u"G"_qs);
            leaf("line", 2);
            close();
        }
        close();
    }

    void writeNoteName(const QByteArray& role, Note note) {
        open(role.constData());
        leaf(role + "-step", QString(note.letter()));
        leaf(role + "-alter", note.sharps());
        close();
    }

    void writeHarmony(const Chord& chord) {
        static const QStringList kinds =
            u"maj major min minor 7 dominant min7 minor-seventh maj7 major-seventh sus4 suspended-fourth "
            "sus2 suspended-second maj6 major-sixth min6 minor-sixth dim diminished aug augmented "
            "dim7 diminished-seventh hdim7 half-diminished minmaj7 major-minor aug7 augmented-seventh "
            "9 dominant-ninth min9 minor-ninth maj9 major-ninth 11 dominant-11th min11 minor-11th maj11 major-11th "
            "13 dominant-13th min13 minor-13th maj13 major-13th 5 power 1 pedal"_qs.split(u' ');
        open("harmony");
        writeNoteName("root", chord.root);
        if (!chord.isPitched()) {
            open("kind", "text", u"N.C."_qs);
            m_xml.writeCharacters(u"none"_qs);
            close(2);
            return;
        }
        const Chord plain = withPlainestShorthand(chord);
        leaf("kind", kinds[kinds.indexOf(plain.shorthand->name) + 1]);
        if (const auto bass = chord.slashNote())
            writeNoteName("bass", *bass);
        for (const auto& [degree, omitted] : plain.changes) {
            open("degree");
            leaf("degree-value", degree.number);
            // MusicXML counts added degrees from a dominant chord, whose seventh is flat.
            leaf("degree-alter", degree.sharps + (degree.number == 7 && !omitted ? 1 : 0));
            leaf("degree-type", omitted ? u"subtract"_qs : u"add"_qs);
            close();
        }
        close();
    }

    void writeSlash() {
        open("note");
        open("pitch");
        leaf("step", u"B"_qs);
        leaf("alter", m_flatB ? -1 : 0);
        leaf("octave", 4);
        close();
        leaf("duration", m_chart.grid.compound ? 3 : 2);
        leaf("type", u"quarter"_qs);
        if (m_chart.grid.compound)
            leaf("dot", QString());
        leaf("stem", u"none"_qs);
        leaf("notehead", u"slash"_qs);
        close();
    }

    void writeBar(int index, int placeInPart, const QString& partName) {
        const Bar& bar = m_chart.bars[index];
        open("measure", "number", QString::number(bar.number));
        if (bar.number == 0)
            m_xml.writeAttribute(u"implicit"_qs, u"yes"_qs);
        if (index > 0 && placeInPart % Chart::barsInRow == 0 && m_chart.bars[index - 1].number > 0) {
            open("print", "new-system", u"yes"_qs);
            close();
        }
        writeAttributes(bar, index == 0);
        // The slashes follow the key signature, so that they need no accidental.
        m_flatB = bar.key.tonic.fifths < (bar.key.minor ? 3 : 0);
        if (const auto tempo = m_chart.grid.tempo(); tempo && index == 0)
            writeTempo(*tempo);
        if (index == 0 && m_chart.options.capoInUse() > 0)
            writeDirection("words", m_chart.facts().last());
        writeDirection("rehearsal", placeInPart == 0 ? partName : QString());
        writeDirection("words", bar.cue);
        writeDirection("words", bar.lyrics, u"below"_qs);
        for (const Cell& cell : bar.cells) {
            if (cell.chord.kind != Chord::Kind::Unknown && (!cell.held || placeInPart % Chart::barsInRow == 0))
                writeHarmony(cell.chord);
            for (int beat = 0; beat < cell.beats; ++beat)
                writeSlash();
        }
        close();
    }

    const Chart& m_chart;
    QXmlStreamWriter m_xml;
    int m_beats = 0;
    bool m_flatB = false;
};

} // namespace

QByteArray musicXmlBytes(const Chart& chart) {
    QByteArray bytes;
    ScoreWriter(chart, bytes).writeScore();
    return bytes;
}

} // namespace chordline
