#include "core/evaluation/chord_scores.h"
#include "core/formats/corpus.h"
#include "core/formats/label_formats.h"
#include "core/harmony/completion.h"
#include "core/harmony/key.h"
#include "core/harmony/name_reading.h"
#include "core/harmony/vocabulary.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

#include <random>

using namespace chordline;
using namespace chordline::test;

namespace {

Chord randomChord(std::mt19937& random) {
    const auto degree = [&] { return Degree{int(random() % 13) + 1, int(random() % 3) - 1}; };
    Chord chord{
        Chord::Kind::Pitched, {int(random() % 13) - 6}, &Shorthand::all()[random() % Shorthand::all().size()], {}, {}};
    for (auto count = random() % 3; count > 0; --count)
        chord.changes.push_back({degree(), random() % 4 == 0});
    if (random() % 3 == 0)
        chord.bass = degree();
    return chord;
}

QString bitmapOf(const ChordEncoding& encoding) {
    QStringList bits;
    for (int bit = 0; bit < 12; ++bit)
        bits << (encoding.unknown ? u"-1"_qs : QString::number(contains(encoding.notes, bit) ? 1 : 0));
    return bits.join(u',');
}

} // namespace

class HarmonyTest : public QObject {
    Q_OBJECT

private slots:
    void labelsKeepTheirSpelling() {
        for (const QString& label : u"N X C Cb:min A#:7/b7 Dbb:sus4(b7,9)/5 E:(1,b3,5) G:maj(*3)/2 F:1"_qs.split(u' '))
            QCOMPARE(Chord::parse(label).label(), label);
    }

    void wrongLabelsSayWhy() {
        VERIFY_CONTAINS(errorOf([] { Chord::parse(u"C:majj"); }), u"majj");
        for (const QString& label : u"H c C: C:maj( C:maj() C/14 C/E C#b:maj N/3"_qs.split(u' '))
            QVERIFY2(!errorOf([&] { Chord::parse(label); }).isEmpty(), qPrintable(label));
    }

    void randomChordsSurvivePrintingAndTransposing() {
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            const Chord chord = randomChord(random);
            const int semitones = int(random() % 25) - 12;
            QCOMPARE(Chord::parse(chord.label()), chord);
            QCOMPARE(readChordName(chord.label()), chord);
            QCOMPARE(chord.transposed(semitones).pitchClasses(), rotated(chord.pitchClasses(), semitones));
            QVERIFY(chord.transposed(semitones).transposed(-semitones).soundsLike(chord));
            for (const Vocabulary vocabulary : {Vocabulary::MajorMinor, Vocabulary::Sevenths})
                QVERIFY(belongsTo(reduced(chord, vocabulary), vocabulary));
        }
    }

    void everydayNamesReadBack() {
        for (const NoteNaming naming : {NoteNaming::English, NoteNaming::German, NoteNaming::Solfege}) {
            for (const Shorthand& shorthand : Shorthand::all()) {
                for (int fifths = -6; fifths <= 8; ++fifths) {
                    const Chord chord =
                        Chord{Chord::Kind::Pitched, {fifths}, &shorthand, {}, {}}.withBass(fifths % 2 == 0 ? 0 : 7);
                    const QString name = everydayName(chord, naming);
                    QVERIFY2(readChordName(name, naming).soundsLike(chord), qPrintable(name));
                }
            }
        }
    }

    void typedNames_data() {
        QTest::addColumn<QString>("harte");
        const QString pairs =
            u"em7/g=E:min7/b3 CΔ=C:maj7 F#ø=F#:hdim7 C-7=C:min7 CM7=C:maj7 Cm7b5=C:hdim7 C°=C:dim Co7=C:dim7 "
            "C+=C:aug C7#5=C:aug(b7) Csus=C:sus4 C7sus4=C:sus4(b7) Cadd9=C:maj(9) Eb6/9=Eb:maj6(9) "
            "Cm(maj7)=C:minmaj7 C7b9=C:7(b9) D/F#=D:maj/3 N.C.=N bb=Bb:maj Bb5=Bb:5 B♭m7=Bb:min7 "
            "Amaj7/E=A:maj7/5 Am(add2)(add4)=A:min(2,4) Db/Cb=Db:maj/b7"_qs;
        for (const QString& pair : pairs.split(u' '))
            QTest::newRow(qUtf8Printable(pair.section(u'=', 0, 0))) << pair.section(u'=', 1);
    }
    void typedNames() {
        QFETCH(const QString, harte);
        QCOMPARE(readChordName(QString::fromUtf8(QTest::currentDataTag())).label(), harte);
    }

    void otherNoteNamesNeedTheirSetting() {
        QCOMPARE(readChordName(u"B"_qs, NoteNaming::German).root.name(), u"Bb");
        QCOMPARE(readChordName(u"H7/F#"_qs, NoteNaming::German).label(), u"B:7/5");
        QCOMPARE(readChordName(u"Cism"_qs, NoteNaming::German).label(), u"C#:min");
        QCOMPARE(readChordName(u"Esus"_qs, NoteNaming::German).label(), u"E:sus4");
        QCOMPARE(readChordName(u"Do"_qs).label(), u"D:dim");
        QCOMPARE(readChordName(u"Solm7"_qs, NoteNaming::Solfege).label(), u"G:min7");
    }

    void ambiguousNamesAreNotGuessed() {
        QVERIFY(!errorOf([] { readChordName(u"C2"_qs); }).isEmpty());
        QVERIFY(!errorOf([] { readChordName(u"C7alt"_qs); }).isEmpty());
    }

    void transposingMovesTheBassAndComesBack() {
        const Chord chord = readChordName(u"C#7/E#"_qs);
        QCOMPARE(everydayName(chord.transposed(-2)), u"B7/D♯");
        QCOMPARE(chord.transposed(-2).transposed(2), chord);
    }

    void completionPrefersLikelyChords() {
        const auto found =
            completeChordName(u"em"_qs, NoteNaming::English, {Chord::parse(u"A"), Chord::parse(u"E:min9")}, 3);
        QCOMPARE(found.at(0).label(), u"E:min");
        QCOMPARE(found.at(1).label(), u"E:min9");
    }

    void keysSpellTheirChords() {
        const Chord chord = Chord::parse(u"Ab:min");
        QCOMPARE(Key::fromPitchClass(4, false).spelled(chord).label(), u"G#:min");
        QCOMPARE(Key::fromPitchClass(3, true).spelled(chord).label(), u"Ab:min");
        QCOMPARE(Key::fromPitchClass(7, false).numeral(Chord::parse(u"E:min7")), u"vi7");
    }

    void encodingsAgreeWithMirEval() {
        REQUIRE_CORPORA();
        const QStringList lines = readLines(corpusPath(u"scoring/chord-encodings.tsv"_qs)).mid(1).filter(u"\t");
        VERIFY_AT_LEAST(lines.size(), 600);
        for (const QString& line : lines) {
            const QStringList cells = line.split(u'\t');
            const QString problem = errorOf([&] { Chord::parse(cells[0]); });
            if (cells[1] == u"0") {
                QVERIFY2(!problem.isEmpty(), qPrintable(line));
                continue;
            }
            const Chord chord = Chord::parse(cells[0]);
            const ChordEncoding encoding(chord);
            const QStringList ours{chord.label(),
                                   u"1"_qs,
                                   QString::number(encoding.root),
                                   bitmapOf(encoding),
                                   QString::number(encoding.bass),
                                   bitmapOf(ChordEncoding(chord, true))};
            QCOMPARE(ours, cells);
        }
    }

    void everyLabelOfTheCorporaIsRead() {
        REQUIRE_CORPORA();
        for (const QString& name :
             u"billboard beatles-features isophonics midi/rwc-pop midi/pop909 audio/songs"_qs.split(u' '))
            for (const Track& track : readCorpus(corpusPath(name)).tracks)
                QVERIFY2(isOrdered(readLabels(track.labels)), qPrintable(track.id));
    }
};

QTEST_GUILESS_MAIN(HarmonyTest)
#include "harmony.moc"
