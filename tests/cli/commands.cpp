#include "core/evaluation/chord_scores.h"
#include "core/formats/label_formats.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

using namespace chordline;
using namespace chordline::test;

class Commands : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(QFile::copy(demoSong(), m_scratch.path(u"demo.ogg"_qs)));
        QVERIFY(QFile::copy(sourcePath(u"resources/demo/demo.lab"_qs), m_scratch.path(u"demo.lab"_qs)));
    }

    void wrongCallsAndBadInputHaveTheirStatus() {
        for (const char* line : {"", "sing", "recognise", "recognise demo.ogg --vocabulary all",
                                 "chart demo.ogg -o a.doc", "score demo.lab"})
            QCOMPARE(m_scratch.cli(QLatin1String(line)).status, 2);
        m_scratch.write(u"bad.txt"_qs, "0 1 C\n1 2 Q:maj\n");
        const Run run = m_scratch.cli(u"convert bad.txt"_qs);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"bad.txt, line 2");
        QVERIFY(run.output.isEmpty());
    }

    void helpShowsTheCallAsItIsTyped() {
        VERIFY_CONTAINS(m_scratch.cli(u"beats --help"_qs).output, u"Usage: chordline-cli beats [options] SOURCE");
    }

    void messagesFollowTheLanguage() {
        for (const auto& [language, message] : {std::pair{"de", u"gibt es nicht"},
                                                {"fr", u"n'existe pas"},
                                                {"es", u"no existe"},
                                                {"en", u"no such file"}}) {
            qputenv("LC_ALL", "en_GB.UTF-8");
            qputenv("LANGUAGE", language);
            VERIFY_CONTAINS(m_scratch.cli(u"convert missing.lab"_qs).errors, message);
        }
        qputenv("LC_ALL", "C.UTF-8");
    }

    void oneBadFileDoesNotStopABatch() {
        const Run run = m_scratch.cli(u"recognise missing.wav demo.ogg --out-dir batch --threads 2"_qs);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"missing.wav");
        const Segments lane = readLabels(m_scratch.path(u"batch/demo.lab"_qs));
        QCOMPARE(lane.first().start, 0.0);
        VERIFY_AT_LEAST(ChordScores(demoLabels(), lane)[Measure::MajMin], 0.93);
    }

    void anInputIsNeverReplaced() {
        QCOMPARE(m_scratch.cli(u"convert demo.lab --transpose 2 -o demo.lab"_qs).status, 1);
        QCOMPARE(m_scratch.cli(u"align demo.ogg demo.lab -o ./demo.lab"_qs).status, 1);
        QCOMPARE(readLabels(m_scratch.path(u"demo.lab"_qs)), demoLabels());
    }

    void fixedSegmentsAreKeptExactly() {
        m_scratch.write(u"fixed.txt"_qs, "3.21 5.43 F#:sus4(b9)\n");
        VERIFY_CONTAINS(m_scratch.cli(u"recognise demo.ogg --fixed fixed.txt"_qs).output,
                        u"\n3.210000\t5.430000\tF#:sus4(b9)\n5.430000\t");
    }

    void everyCommandTakesEveryKindOfSource() {
        for (const QString& kind : {u"nnls"_qs, u"beatchroma"_qs}) {
            const QString file = u"features/demo.%1.npy"_qs.arg(kind);
            QDir().mkpath(m_scratch.path(u"features"_qs));
            QCOMPARE(m_scratch.cli(u"features demo.ogg --kind %1 -o %2"_qs.arg(kind, file)).status, 0);
            const QJsonObject analysis = m_scratch.cli(u"analyse "_qs + file).json();
            QCOMPARE(analysis[u"key"].toString(), m_scratch.cli(u"analyse demo.ogg"_qs).json()[u"key"].toString());
            QCOMPARE(analysis[u"tempo"].isNull(), kind == u"nnls");
            VERIFY_CONTAINS(m_scratch.cli(u"chart "_qs + file).output, u"| ");
            VERIFY_AT_LEAST(m_scratch.cli(u"align %1 demo.lab -o features/a.txt --json"_qs.arg(file))
                                .json()[u"confidence"]
                                .toDouble(),
                            0.5);
        }
        QDir(m_scratch.path(u"features"_qs)).removeRecursively();
    }

    void beatsAreATimeAndAPlace() {
        const QStringList rows = m_scratch.cli(u"beats demo.ogg"_qs).output.split(u'\n', Qt::SkipEmptyParts);
        VERIFY_AT_LEAST(rows.size(), 60);
        QCOMPARE(rows.filter(QRegularExpression(uR"(^\d+\.\d+\t[1-4]$)"_qs)), rows);
    }

    void alignmentUndoesATransposition() {
        QCOMPARE(m_scratch.cli(u"convert demo.lab --transpose 3 -o higher.jams"_qs).status, 0);
        QCOMPARE(m_scratch.cli(u"align demo.ogg higher.jams -o back.txt --json"_qs).json()[u"semitones"].toInt(), -3);
        VERIFY_AT_LEAST(m_scratch.cli(u"score demo.lab back.txt --json"_qs).json()[u"tetrads_inv"].toDouble(), 0.98);
    }

    void chartsAreWrittenByExtension() {
        const QMap<QString, QByteArray> starts{{u"pdf"_qs, "%PDF"},
                                               {u"cho"_qs, "{title: demo}"},
                                               {u"txt"_qs, "demo\n"},
                                               {u"musicxml"_qs, "<?xml"},
                                               {u"mid"_qs, "MThd"}};
        for (const auto& [suffix, start] : starts.asKeyValueRange()) {
            QCOMPARE(m_scratch.cli(u"chart demo.ogg --capo 2 --transpose 2 -o sheet."_qs + suffix).status, 0);
            QVERIFY(readFile(m_scratch.path(u"sheet."_qs + suffix)).startsWith(start));
        }
        VERIFY_CONTAINS(QString::fromUtf8(readFile(m_scratch.path(u"sheet.cho"_qs))), u"{capo: 2}");
    }

    void fromFoldersToATrainedModelAndItsReport() {
        const Scratch scratch;
        for (const QString& name : {u"One"_qs, u"Two"_qs}) {
            scratch.strum(name + u".wav"_qs, {u"D3 A3 D4 F4"_qs, u"G2 G3 B3 D4"_qs, u"C3 G3 C4 E4"_qs});
            scratch.write(u"01_"_qs + name.toLower() + u".lab"_qs, "0 4 D:min\n4 8 G\n8 12 C\n");
        }
        QCOMPARE(scratch.cli(u"corpus . -o corpus.tsv"_qs).status, 0);
        QCOMPARE(scratch.cli(u"train corpus.tsv --recipe ew1 --no-cache -o mine.model"_qs).status, 0);
        const QJsonObject results =
            scratch.cli(u"evaluate corpus.tsv --model mine.model --json --report report.html"_qs).json();
        QCOMPARE(results[u"tracks"].toArray().size(), 2);
        VERIFY_AT_LEAST(results[u"overall"][u"majmin"].toDouble(), 0.75);
        QVERIFY(readFile(scratch.path(u"report.html"_qs)).contains("<svg"));
        QCOMPARE(scratch.cli(u"search . \"ii V I\""_qs).output.count(u'\n'), 2);
    }

    void mirexsCallsTrainAndLabel() {
        const Scratch scratch;
        const QString song = scratch.strum(u"a.wav"_qs, {u"A2 A3 C4 E4"_qs, u"E2 G#3 B3 E4"_qs});
        scratch.write(u"a.wav.txt"_qs, "0 4 A:min\n4 8 E\n");
        scratch.write(u"list.txt"_qs, song.toUtf8() + '\n');
        QCOMPARE(scratch.cli(u"mirex-train list.txt work"_qs).status, 0);
        QCOMPARE(scratch.cli(u"mirex-test list.txt work results"_qs).status, 0);
        QCOMPARE(labelAt(readLabels(scratch.path(u"results/a.wav.txt"_qs)), 2), u"A:min"_qs);
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(Commands)
#include "commands.moc"
