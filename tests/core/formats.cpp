#include "core/evaluation/chord_scores.h"
#include "core/formats/corpus.h"
#include "core/formats/lab.h"
#include "core/formats/label_formats.h"
#include "core/formats/lyrics.h"
#include "core/formats/model_file.h"
#include "core/formats/pairing.h"
#include "core/formats/project_file.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

#include <QCborMap>
#include <QStringEncoder>

#include <random>

using namespace chordline;
using namespace chordline::test;

namespace {

Segments randomLane(std::mt19937& random) {
    const QStringList labels = u"N X C Db:min F#:7/3 Bb:sus4(b7,9) E:(1,b3,#5)/b3 A:maj(*3) Cb:hdim7"_qs.split(u' ');
    Segments lane;
    double time = double(random() % 3000) / 1000;
    for (auto count = 1 + random() % 30; count-- > 0;) {
        const double end = time + double(20 + random() % 9000) / 1000;
        lane.emplace_back(TimeRange{time, end}, Chord::parse(labels[qsizetype(random() % labels.size())]),
                          Origin::Imported);
        time = end;
    }
    return lane;
}

} // namespace

class Formats : public QObject {
    Q_OBJECT

private slots:
    void rowsAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("tabs") << QByteArray("0\t1.5\tA:min\n1.5\t3\tF\n3\t4.5\tG:7\n");
        QTest::newRow("spaces, CRLF") << QByteArray("0.0  1.5 A:min\r\n1.5 3.0   F\r\n\r\n3 4.5 G:7");
        QTest::newRow("old Mac") << QByteArray("0 1.5 A:min\r1.5 3 F\r3 4.5 G:7\r");
        QTest::newRow("commas and a header")
            << QByteArray("Start,End,Chord\n0,1.5,\"A:min\"\n1.5,3,F\n3,4.5,G:7\n,,\n");
        QTest::newRow("decimal commas") << QByteArray("\xef\xbb\xbf"
                                                      "0;1,5;A:min\n1,5;3;F\n3;4,5;G:7\n");
        QTest::newRow("title and comments") << QByteArray("02 My song\n# checked\n0 1.5 A:min\n1.5 3 F\n3 4.5 G:7\n");
        QTest::newRow("everyday names") << QByteArray("0 1.5 Am\n1.5 3 F\n3 4.5 G7\n");
        QTest::newRow("rounding") << QByteArray("0 15e-1 A:min\n1.499999999999999 3 F\n3.000000000000001 4.5 G:7\n\n");
        QTest::newRow("Audacity's frequencies")
            << QByteArray("0\t1.5\tAm\n\\\t80.0\t900.0\n1.5\t3\tF\n\\\t-1\t-1\n3\t4.5\tG7\n");
        QTest::newRow("changes only") << QByteArray("0,\"Am\"\n1.5,\"F\"\n3,\"G7\"\n4.5,\"N\"\n");
        QTest::newRow("text layer") << QByteArray("0,0.62,Am\n1.5,0.4,F\n3,0.55,G7\n");
        QTest::newRow("regions") << QByteArray("0,0,1.5,Am\n1.5,0,1.5,F\n3,0,1.5,G7\n");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            u"0\t1.5\tAm\r\n1.5\t3\tF\r\n3\t4.5\tG7\r\n"_qs));
    }

    void rowsAsPeopleSaveThem() {
        QFETCH(QByteArray, text);
        const Scratch scratch;
        const Segments lane = readLabels(scratch.write(u"和音 é.txt"_qs, text));
        const Segments expected = laneOf(u"A:min 1.5 F 3 G:7 4.5"_qs);
        QCOMPARE(lane.size(), 3);
        for (int index = 0; index < 3; ++index) {
            QVERIFY2(lane[index].chord.soundsLike(expected[index].chord), qPrintable(textOf(lane)));
            VERIFY_NEAR(lane[index].start, expected[index].start, 1e-9);
            VERIFY_NEAR(lane[index].end, expected[index].end, 1e-9);
        }
    }

    void aFileIsToldByItsContentWithAnyLineEnd() {
        const Scratch scratch;
        for (const char* end : {"\n", "\r\n", "\r"}) {
            const auto saved = [&](QByteArray text) { return scratch.write(u"a.txt"_qs, text.replace("\n", end)); };
            QCOMPARE(textOf(readLabels(saved("# title: A\n# metre: 4/4\n0\tA, verse, | C:maj | G:7 |\n4\tend\n"))),
                     u"C:maj 2 G:7 4"_qs);
            VERIFY_CONTAINS(errorOf([&] { readLabels(saved("# Mine\n{title: A}\n[C] la\n")); }), u"ChordPro");
        }
    }

    void aBackwardsRowIsNamedAndTheRestIsOffered() {
        const Scratch scratch;
        const QString path = scratch.write(u"a.lab"_qs, "0 1 C\n1 2 G\n2 3 F\n5 4 D\n");
        VERIFY_CONTAINS(errorOf([&] { readLabels(path); }), u"a.lab, line 4: it ends at 4");
        try {
            readAnnotations(path);
        } catch (const BadRows& rows) {
            QCOMPARE(textOf(rows.good().lanes[0].segments), u"C 1 G 2 F 3"_qs);
            return;
        }
        QFAIL("the good rows were not offered");
    }

    void aDamagedFirstRowIsNotTakenForAHeader() {
        const Scratch scratch;
        for (const char* text : {"O.O 1 C\n1 2 G\n", "n/a,0,1,C\n1,0,1,G\n"})
            VERIFY_CONTAINS(errorOf([&] { readLabels(scratch.write(u"a.txt"_qs, text)); }), u"line 1");
        QCOMPARE(readLabels(scratch.write(u"a.txt"_qs, "Symphony 5 Allegro\n0 1 C\n1 2 G\n")).size(), 2);
    }

    void exportsDoNotFollowTheLocale() {
        QLocale::setDefault(QLocale::German);
        const QByteArray text = labText(laneOf(u"C 1.25 G:7 2.5"_qs));
        QLocale::setDefault(QLocale::c());
        QCOMPARE(text, QByteArray("0.000000\t1.250000\tC\n1.250000\t2.500000\tG:7\n"));
    }

    void everyFormatReadsBackWhatItWrites() {
        const Scratch scratch;
        std::mt19937 random(5);
        for (int round = 0; round < 25; ++round) {
            const Annotations written{{{u"<One> & \"two\""_qs, randomLane(random)}, {u"Ünal"_qs, randomLane(random)}}};
            for (const LabelFormat& format : LabelFormat::all()) {
                if (format.suffix == u"beats")
                    continue;
                const Annotations read =
                    readAnnotations(scratch.write(u"song."_qs + format.suffix, format.bytes(written)));
                QCOMPARE(read.lanes.size(), format.holdsManyLanes ? 2 : 1);
                for (int lane = 0; lane < read.lanes.size(); ++lane) {
                    QCOMPARE(textOf(read.lanes[lane].segments), textOf(written.lanes[lane].segments));
                    QVERIFY(!format.holdsManyLanes || read.lanes[lane].name == written.lanes[lane].name);
                }
            }
        }
    }

    void jamsKeepsBeatsKeysAndSections() {
        const Scratch scratch;
        const Annotations written{{{u"Ann"_qs, laneOf(u"C 2"_qs)}},
                                  {{0.5, 1, 1.5}, {3, 1, 2}},
                                  {{{0, 2}, Key::fromPitchClass(6, true)}},
                                  {{{0, 2}, u"Verse"_qs}}};
        const Annotations read =
            readAnnotations(scratch.write(u"a.jams"_qs, LabelFormat::ofFile(u"a.jams"_qs)->bytes(written)));
        QCOMPARE(read.grid, written.grid);
        QCOMPARE(read.keys, written.keys);
        QCOMPARE(read.sections, written.sections);
    }

    void realFilesOpenOrSayWhatTheyHold() {
        REQUIRE_CORPORA();
        const QMap<QString, QString> others{{u"audacity/"_qs, u"not chords"_qs},
                                            {u"chordpro/"_qs, u"ChordPro"_qs},
                                            {u"no-chords-"_qs, u"sections"_qs},
                                            {u"rock-corpus-"_qs, u"Roman"_qs}};
        const Corpus corpus = readCorpus(corpusPath(u"labels"_qs));
        QCOMPARE(corpus.tracks.size(), 67);
        for (const Track& track : corpus.tracks) {
            const QString problem = errorOf([&] { QVERIFY(readLabels(track.labels).size() > 10); });
            const auto other = std::find_if(others.keyBegin(), others.keyEnd(),
                                            [&](const QString& part) { return track.labels.contains(part); });
            QVERIFY2(other == others.keyEnd() ? problem.isEmpty() : problem.contains(others[*other]),
                     qPrintable(track.labels + problem));
            if (track.labels.endsWith(u".svl"))
                VERIFY_AT_LEAST(ChordScores(readLabels(track.labels.chopped(3) + u"lab"_qs),
                                            readLabels(track.labels))[Measure::TetradsInv],
                                0.97);
            if (track.labels.contains(u"casd/"))
                QCOMPARE(readAnnotations(track.labels).lanes.size(), 4);
        }
    }

    void aManifestSurvivesASpreadsheet() {
        const Scratch scratch;
        const Corpus corpus = readCorpus(scratch.write(
            u"corpus.csv"_qs,
            "\xef\xbb\xbfMy songs;;;\r\nID;Source;Labels;Title;Tuning_Cents\r\n;;;\r\na;a.wav;a.lab;\"=1+1; or "
            "so\";-66,5\r\n"));
        QCOMPARE(corpus.tracks.size(), 1);
        const QByteArray saved = manifestText(corpus, scratch.path(u"corpus.tsv"_qs));
        QVERIFY(!saved.contains("\t="));
        const Track track = readCorpus(scratch.write(u"corpus.tsv"_qs, saved)).tracks.first();
        QCOMPARE(track.source, scratch.path(u"a.wav"_qs));
        QCOMPARE(track.title(), u"=1+1; or so"_qs);
        QCOMPARE(track.tuningCents, -66.5);
    }

    void aManifestsCellMayHaveSeveralLines() {
        const Scratch scratch;
        const Corpus corpus = readCorpus(
            scratch.write(u"a.csv"_qs, "id,title,labels\r\na,\"Help,\r\n\r\nlive\",a.lab\r\nb,12\" mix,b.lab\r\n"));
        const QByteArray saved = manifestText(corpus, scratch.path(u"b.tsv"_qs));
        const QList<Track> tracks = readCorpus(scratch.write(u"b.tsv"_qs, saved)).tracks;
        QCOMPARE(tracks.size(), 2);
        QCOMPARE(tracks[0].title(), u"Help,\n\nlive"_qs);
        QCOMPARE(tracks[1].title(), u"12\" mix"_qs);
        const QString open = scratch.write(u"c.csv"_qs, "id,title,labels\na,\"Help,a.lab\nb,Rain,b.lab\n");
        VERIFY_CONTAINS(errorOf([&] { readCorpus(open); }), u"line 2: a cell starts with a quotation mark");
    }

    void foldersArePairedAsCollectionsSpellThem() {
        const Scratch scratch;
        for (const char* name : {"audio/Help!/01 Help!.mp3", "audio/Help!/02 - Intro.flac", "audio/Live/Intro.flac",
                                 "audio/Alone.ogg", "labels/05_-_Help!/01_-_help.lab",
                                 "labels/05_-_Help!/02_-_Intro.lab", "labels/Live/07_Intro.lab", "labels/Orphan.lab"}) {
            QDir().mkpath(QFileInfo(scratch.path(QLatin1String(name))).path());
            scratch.write(QLatin1String(name), "0 1 C\n");
        }
        QStringList pairs;
        for (const Track& track : pairFolders({scratch.path(u"audio"_qs), scratch.path(u"labels"_qs)}).tracks)
            pairs << QFileInfo(track.source).fileName() + u'=' + QFileInfo(track.labels).fileName();
        pairs.sort();
        QCOMPARE(
            pairs.join(u'|'),
            u"01 Help!.mp3=01_-_help.lab|02 - Intro.flac=02_-_Intro.lab|=Orphan.lab|Alone.ogg=|Intro.flac=07_Intro.lab"_qs);
    }

    void lyricsComeInOrderOfTime() {
        const Scratch scratch;
        const QList<Cue> lyrics =
            readLyrics(scratch.write(u"a.lrc"_qs, "[ti:Song]\r\n[00:12.50][01:00.00]Again\r\n[00:20.00]Once\r\n"));
        QCOMPARE(lyrics, (QList<Cue>{{12.5, u"Again"_qs}, {20, u"Once"_qs}, {60, u"Again"_qs}}));
    }

    void whatTheFirstReleaseStoredStillOpens() {
        const Project project = readProjectFile(sourcePath(u"tests/fixtures/version-1/demo.chordline"_qs));
        QCOMPARE(project.source, demoSong());
        QCOMPARE(project.annotator, u"Zoë"_qs);
        QCOMPARE(project.tuningCents, -12.5);
        QCOMPARE(textOf(project.lanes[0].segments), u"- 0.5 G 2.5 E:min7/b3 4.5"_qs);
        QCOMPARE(project.lanes[0].segments[1].note, u"or G6?"_qs);
        QCOMPARE(textOf(project.lanes[0].original()), u"F# 2 D#:min7/b3 4"_qs);
        QVERIFY(project.lanes[1].hidden && project.grid.edited);
        QCOMPARE(project.grid.value.metre(), u"3/4"_qs);
        QCOMPARE(project.keys.value[0].key.label(), u"G:maj"_qs);
        QCOMPARE(project.sections.value[0].name + project.cues[0].text + project.lyrics[0].text,
                 u"IntroSoftlyLa la"_qs);

        const Model model = readModelFile(sourcePath(u"tests/fixtures/version-1/demo.model"_qs));
        QCOMPARE(model.kind, u"svm"_qs);
        const Scratch scratch;
        VERIFY_AT_LEAST(scratch
                            .cli(u"evaluate \"%1\" --model \"%1/demo.model\" --json"_qs.arg(
                                sourcePath(u"tests/fixtures/version-1"_qs)))
                            .json()[u"overall"][u"majmin"]
                            .toDouble(),
                        0.9);
    }

    void aModelOfAnyNewerVersionIsRefused() {
        const Scratch scratch;
        for (const QCborValue& version : {QCborValue(2), QCborValue(1.6e19)}) {
            const QCborMap file{{u"format"_qs, u"chordline-model"_qs}, {u"version"_qs, version}};
            const QString path = scratch.write(u"a.model"_qs, file.toCborValue().toCbor());
            VERIFY_CONTAINS(errorOf([&] { readModelFile(path); }), u"newer version");
        }
    }

    void newerAndDamagedProjectsAreRefused() {
        const Scratch scratch;
        const QByteArray good = readFile(sourcePath(u"tests/fixtures/version-1/demo.chordline"_qs));
        const auto problemWith = [&](const QByteArray& bytes) {
            return errorOf([&] { readProjectFile(scratch.write(u"a.chordline"_qs, bytes)); });
        };
        VERIFY_CONTAINS(problemWith(QByteArray(good).replace("\"version\": 1", "\"version\": 99")), u"newer version");
        VERIFY_CONTAINS(problemWith(QByteArray(good).replace("E:min7", "Q:min7")), u"damaged");
        VERIFY_CONTAINS(problemWith(good.first(good.size() / 2)), u"a.chordline, line");
    }
};

QTEST_GUILESS_MAIN(Formats)
#include "formats.moc"
