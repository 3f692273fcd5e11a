#include "core/formats/lab.h"
#include "core/formats/label_formats.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

#include <QDataStream>
#include <QProcess>

using namespace chordline;
using namespace chordline::test;

namespace {

QByteArray wavOf(const QByteArray& samples, quint16 format, quint16 bits, quint32 rate, quint32 claimedBytes) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << claimedBytes + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32(16) << format << quint16(1) << rate << rate * bits / 8 << quint16(bits / 8) << bits;
    stream.writeRawData("data", 4);
    stream << claimedBytes;
    return bytes + samples;
}

} // namespace

class Faults : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskLeavesTheOldExport() {
        const Scratch scratch;
        scratch.write(u"long.lab"_qs, labText(laneOf(u"C 1 G 2"_qs)) + "2 3 F\n3 4 C\n");
        const QString old = scratch.write(u"out.jams"_qs, "the old export");
        const Run run = scratch.run(
            u"sh"_qs, {u"-c"_qs, u"trap '' XFSZ; ulimit -f 1; \"$0\" convert long.lab -o out.jams"_qs, cliPath()});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, u"out.jams: it could not be written");
        QCOMPARE(readFile(old), QByteArray("the old export"));
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void aKilledTrainingLeavesTheOldModel() {
        const Scratch scratch;
        const QString model = scratch.write(u"mine.model"_qs, "the old model");
        QProcess training;
        training.setReadChannel(QProcess::StandardError);
        training.start(cliPath(), {u"train"_qs, sourcePath(u"tests/fixtures/version-1"_qs), u"--no-cache"_qs,
                                   u"--log"_qs, u"-o"_qs, model});
        QVERIFY(training.waitForReadyRead(120000));
        training.kill();
        training.waitForFinished();
        QCOMPARE(readFile(model), QByteArray("the old model"));
    }

    void aDamagedCacheIsMadeAgain() {
        const Scratch scratch;
        qputenv("XDG_CACHE_HOME", scratch.path(u"cache"_qs).toLocal8Bit());
        const QString train = u"train \"%1\" --recipe ew2 -o "_qs.arg(sourcePath(u"tests/fixtures/version-1"_qs));
        QCOMPARE(scratch.cli(train + u"first.model"_qs).status, 0);
        const QString entry = filesUnder(scratch.path(u"cache"_qs)).first();
        writeFile(entry, readFile(entry).replace(2000, 4, "junk"));
        QCOMPARE(scratch.cli(train + u"second.model"_qs).status, 0);
        QCOMPARE(readFile(scratch.path(u"second.model"_qs)), readFile(scratch.path(u"first.model"_qs)));
    }

    void soundWithoutMusicIsNoChord() {
        const Scratch scratch;
        for (const QByteArray& wav :
             {wavOf(QByteArray(32000, '\xff'), 3, 32, 8000, 32000), wavOf(QByteArray(2, 1), 1, 16, 44100, 2),
              wavOf(QByteArray(16000, 0), 1, 16, 8000, 0xfffffff0 - 36)}) {
            scratch.write(u"a.wav"_qs, wav);
            for (const char* model : {"default", "ew3"})
                QVERIFY(QRegularExpression(u"^0.000000\t[0-9.]+\tN\n$"_qs)
                            .match(scratch.cli(u"recognise a.wav --model "_qs + QLatin1String(model)).output)
                            .hasMatch());
        }
    }

    void coverArtAndClippingChangeNothing() {
        const Scratch scratch;
        scratch.strum(u"a.wav"_qs, {u"A2 A3 C4 E4"_qs, u"F2 A3 C4 F4"_qs});
        scratch.make(
            u"art.mp3"_qs,
            u"ffmpeg -v error -i a.wav -f lavfi -i color=s=32x32:d=0.04 -map 0 -map 1 -c:v png -af volume=3 $0"_qs);
        const Segments lane =
            readLabels(scratch.write(u"a.lab"_qs, scratch.cli(u"recognise art.mp3"_qs).output.toUtf8()));
        QCOMPARE(labelAt(lane, 2) + labelAt(lane, 6), u"A:minF:maj"_qs);
    }

    void whatIsPastALimitIsRefused() {
        const Scratch scratch;
        QFile hours(scratch.write(u"long.wav"_qs, wavOf({}, 1, 8, 1000, 7 * 3600 * 1000)));
        QVERIFY(hours.resize(44 + 7 * 3600 * 1000));
        VERIFY_CONTAINS(scratch.cli(u"recognise long.wav"_qs).errors, u"longer than 6 hours");
        QFile text(scratch.write(u"huge.lab"_qs, "0 1 C\n"));
        QVERIFY(text.resize(mostTextBytes + 1));
        VERIFY_CONTAINS(scratch.cli(u"convert huge.lab"_qs).errors, u"the limit");
        scratch.write(u"late.lab"_qs, "0 1e300 C\n");
        VERIFY_CONTAINS(scratch.cli(u"convert late.lab"_qs).errors, u"line 1: its time is too large");
    }
};

QTEST_GUILESS_MAIN(Faults)
#include "faults.moc"
