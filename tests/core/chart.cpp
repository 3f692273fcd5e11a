#include "core/chart/harmony_summary.h"
#include "core/chart/progression.h"
#include "core/formats/chart_formats.h"
#include "core/harmony/name_reading.h"
#include "tests/support/fixtures.h"

#include <QXmlStreamReader>

using namespace chordline;
using namespace chordline::test;

namespace {

/// In C major at 120 a minute, with the first beat at `start`.
Project projectOf(int beatsPerBar = 4, double start = 0, int firstPosition = 1) {
    Project project;
    project.source = u"/songs/<Tom> & {Jerry}.wav"_qs;
    for (int beat = 0; beat < 200; ++beat)
        project.grid.value.append(start + 0.5 * beat, (beat + firstPosition - 1) % beatsPerBar + 1);
    project.keys.value << KeySpan{{0, 100}, {}};
    return project;
}

QString barsOf(const Chart& chart) {
    QStringList words;
    for (const Bar& bar : chart.bars) {
        for (const Cell& cell : bar.cells)
            words << cell.symbol.text() + u" ."_qs.repeated(cell.beats - 1);
        words << u"|"_qs;
    }
    return words.join(u' ');
}

QString firstShapes(const QString& names, const QString& instrument) {
    QStringList shapes;
    for (const QString& name : names.split(u' '))
        shapes << fingeringsOf(readChordName(name), Instrument::withId(instrument)).front().text();
    return shapes.join(u' ');
}

} // namespace

class Charts : public QObject {
    Q_OBJECT

private slots:
    void chordsFallOnBeatsOfBars() {
        const Chart chart = makeChart(projectOf(), laneOf(u"N 2.02 C 3.75 G:7/3 5.04 A:min7 8 N 20"_qs), {});
        QCOMPARE(barsOf(chart), u"C . . . | G7/B . Am7 . | Am7 . . . |"_qs);
        QCOMPARE(chart.bars.first().number, 2);
        QVERIFY(chart.bars.last().cells.first().held);
        QCOMPARE(chart.facts(), (QStringList{u"C major"_qs, u"4/4"_qs, u"120 BPM"_qs}));
        const Outlook outlook = outlookAt(chart, 2.6);
        QCOMPARE(outlook.next.value_or(Cell()).symbol.text(), u"G7/B"_qs);
        QCOMPARE(outlook.beatsLeft, 3);
    }

    void aWaltzWithAPickup() {
        const Chart chart = makeChart(projectOf(3, 1, 3), laneOf(u"N 1 G 1.5 C 3 F 4.5"_qs), {});
        QCOMPARE(barsOf(chart), u"G | C . . | F . . |"_qs);
        QCOMPARE(chart.parts.last().first, 1);
    }

    void namesFollowKeyCapoAndStyle() {
        const Segments lane = laneOf(u"C:maj7 1 Bb:min7 2 F#:hdim7 3 G:9/3 4"_qs);
        const auto written = [&](const ChartOptions& options) {
            return barsOf(makeChart(projectOf(), lane, options)).remove(u" ."_qs);
        };
        QCOMPARE(written({}), u"Cmaj7 B♭m7 | F♯ø G9/B |"_qs);
        QCOMPARE(written({.transpose = 3, .capo = 1}), u"Dmaj7 Cm7 | G♯ø A9/C♯ |"_qs);
        QCOMPARE(written({.transpose = 3, .style = SymbolStyle::Roman}), u"Imaj7 ♭vii7 | ♯ivø V9/7 |"_qs);
        QCOMPARE(written({.style = SymbolStyle::Nashville}), u"1maj7 ♭7m7 | ♯4ø 5(9)/7 |"_qs);
        QCOMPARE(written({.naming = NoteNaming::German, .detail = Detail::Triads}), u"C Bm | Fis° G |"_qs);
        QCOMPARE(written({.capo = 2, .instrument = u"piano"_qs}), written({}));
    }

    void identicalRepeatsFoldUnlessTheyHaveWords() {
        Project project = projectOf();
        project.sections.value = {{{0, 4}, u"A"_qs}, {{4, 8}, u"A"_qs}, {{8, 12}, u"B"_qs}, {{12, 16}, u"A"_qs}};
        const Segments lane = laneOf(u"C 2 G 4 C 6 G 8 F 12 C 14 G 16"_qs);
        const Chart chart = makeChart(project, lane, {.foldsRepeats = true});
        QCOMPARE(chart.heading(chart.parts[0]), u"A ×2"_qs);
        QCOMPARE(chart.heading(chart.parts[2]), u"A, as bars 1–2"_qs);
        QCOMPARE(chart.shownBar(3), 1);
        QCOMPARE(chart.shownBar(6), 0);
        setCue(project.cues, {4, 6}, u"louder"_qs);
        QCOMPARE(makeChart(project, lane, {.foldsRepeats = true}).parts.size(), 4);
    }

    void theFamiliarShapeComesFirst() {
        QCOMPARE(firstShapes(u"C D E F G A B Bb F# Ab"_qs, u"guitar"_qs),
                 u"x32010 xx0232 022100 133211 320003 x02220 x24442 x13331 244322 466544"_qs);
        QCOMPARE(firstShapes(u"Am Dm Em Bm F#m Gm Cm C#m Fm"_qs, u"guitar"_qs),
                 u"x02210 xx0231 022000 x24432 244222 355333 x35543 x46654 133111"_qs);
        QCOMPARE(firstShapes(u"A7 B7 C7 D7 E7 G7 Am7 Dm7 Em7"_qs, u"guitar"_qs),
                 u"x02020 x21202 x32310 xx0212 020100 320001 x02010 xx0211 020000"_qs);
        QCOMPARE(firstShapes(u"Cmaj7 Fmaj7 Dsus4 Asus2 Asus4 C/E G/B"_qs, u"guitar"_qs),
                 u"x32000 xx3210 xx0233 x02200 x02230 032010 x20003"_qs);
        QCOMPARE(firstShapes(u"C D F G A Bb Am Dm Em Gm C7 G7 A7 E7"_qs, u"ukulele"_qs),
                 u"0003 2220 2010 0232 2100 3211 2000 2210 0432 0231 0001 0212 0100 1202"_qs);
    }

    void everyShapePlaysOnlyItsChord() {
        for (const Instrument& instrument : Instrument::all()) {
            for (const Shorthand& shorthand : Shorthand::all()) {
                for (const int root : {1, 4, 7, 10}) {
                    const Chord chord = Chord::parse(u"C:"_qs + shorthand.name).transposed(root);
                    const std::vector<Fingering> shapes = fingeringsOf(chord, instrument);
                    QVERIFY2(!shapes.empty(), qPrintable(instrument.id + chord.label()));
                    for (const Fingering& shape : shapes)
                        for (int string = 0; string < shape.places.size(); ++string)
                            QVERIFY(shape.places[string] < 0 ||
                                    contains(chord.pitchClasses(),
                                             instrument.strings.value(string) + shape.places[string]));
                }
            }
        }
    }

    void aCapoIsSuggestedOnlyWhereItHelps() {
        QCOMPARE(suggestCapo(laneOf(u"G 2 C 4 D 6 E:min 8"_qs), {}), 0);
        QCOMPARE(suggestCapo(laneOf(u"Ab 2 Db 4 Eb 6 F:min 8"_qs), {}), 1);
    }

    void theHarmonyIsSummarised() {
        const HarmonySummary summary = summariseHarmony(
            makeChart(projectOf(), laneOf(u"C 4 A:min 6 F 8 G:7 10 C 14 A:min7 16 F 18 G 20 Bb 22"_qs), {}));
        QCOMPARE(summary.shares.first().symbol.text(), u"C"_qs);
        QCOMPARE(summary.shares.first().share, 8 / 22.0);
        QCOMPARE(summary.progressions.size(), 1);
        QCOMPARE(summary.progressions.first().text, u"C – Am – F – G"_qs);
        QCOMPARE(summary.outsideKey.size(), 1);
        QCOMPARE(summary.outsideKey.first().text, u"B♭ (♭VII)"_qs);
    }

    void aProgressionIsFoundInAnyKey() {
        const Segments lane = laneOf(u"F:min7 2 Bb:7 3 Bb 4 Eb:maj7 6 B:min 8 G 10 N 10.5 D 12 A 14"_qs);
        for (const QString& query : {u"ii V I"_qs, u"ii7-V7-I"_qs, u"Dm, G, C"_qs})
            QCOMPARE(Progression(query).findIn(lane).value(0).chords, u"Fm7 – B♭7 – E♭maj7"_qs);
        for (const QString& query : {u"Am F C G"_qs, u"i VI III VII"_qs, u"vi - IV - I - V"_qs})
            QCOMPARE(Progression(query).findIn(lane).value(0).start, 6.0);
        QVERIFY(Progression(u"II V I"_qs).findIn(lane).isEmpty());
        VERIFY_CONTAINS(errorOf([] { Progression(u"C"_qs).findIn({}); }), u"two different chords");
    }

    void wordsAreExportedAndStayText() {
        Project project = projectOf();
        project.lyrics = {{1.8, u"over [the] <b>hill and far"_qs}};
        setCue(project.cues, {0, 2}, u"{new_song} softly"_qs);
        const Chart chart = makeChart(project, laneOf(u"C 2 F:maj7 4 G:sus4(b7)/5 6"_qs), {});
        VERIFY_CONTAINS(QString::fromUtf8(chartText(chart)), u"{new_song} softly\n| C . . .");
        const QString chordPro = QString::fromUtf8(chordProText(chart));
        VERIFY_CONTAINS(chordPro, u"{comment_italic: (new_song) softly}");
        VERIFY_CONTAINS(chordPro, u"[Fmaj7]over (the) [G7sus4/D](b)hill and far");
        QStringList texts;
        for (QXmlStreamReader xml(musicXmlBytes(chart)); !xml.atEnd(); xml.readNext()) {
            QVERIFY(!xml.hasError());
            texts << xml.text().toString();
        }
        QVERIFY(texts.contains(chart.title) && texts.contains(project.lyrics[0].text) &&
                texts.contains(u"suspended-fourth"));
    }

    void midiBeatsAddUpToTheRecordingsTime() {
        Project project = projectOf(4, 0.7);
        project.grid.value.times[3] += 0.1;
        const QByteArray midi = midiBytes(makeChart(project, laneOf(u"N 0.7 C 2.7 G 4.7"_qs), {}));
        QList<double> beats{0};
        for (qsizetype at = 0; (at = midi.indexOf("\xff\x51\x03", at)) >= 0; at += 6)
            beats << beats.last() + midi.mid(at + 3, 3).toHex().toInt(nullptr, 16) / 1e6;
        QCOMPARE(beats.size(), 10);
        for (int beat = 0; beat <= 8; ++beat)
            VERIFY_NEAR(beats[beat + 1], project.grid.value.times[beat], 1e-5);
    }
};

QTEST_GUILESS_MAIN(Charts)
#include "chart.moc"
