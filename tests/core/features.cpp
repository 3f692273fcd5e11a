#include "core/features/beat_chroma.h"
#include "core/features/nnls_chroma.h"
#include "core/formats/feature_file.h"
#include "core/formats/npy.h"
#include "core/support/statistics.h"
#include "tests/support/fixtures.h"

#include <algorithm>

using namespace chordline;
using namespace chordline::test;

namespace {

QList<int> strongestThree(const Chroma& chroma) {
    std::vector<float> treble(chroma.values[chroma.frames() / 2], chroma.values[chroma.frames() / 2] + 12);
    QList<int> pitches;
    while (pitches.size() < 3) {
        pitches << indexOfMax(treble);
        treble[pitches.last()] = -1;
    }
    std::ranges::sort(pitches);
    return pitches;
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    /// D major, 38 cents sharp.
    Signal m_sharp = loadSignal(m_scratch.make(
        u"sharp.wav"_qs,
        u"sox -R -n -r 44100 $0 synth 0.5 pl %-18.62 pl %-6.62 pl %-2.62 pl %0.38 remix - gain -6 repeat 15"_qs));

private slots:
    void bothFrontEndsFindTuningAndNotes() {
        for (const Chroma& chroma : {nnlsChroma(m_sharp), beatChroma(m_sharp)}) {
            VERIFY_NEAR(chroma.tuningCents.value_or(0), 38, 5);
            QCOMPARE(strongestThree(chroma), QList({2, 6, 9}));
        }
    }

    void aTuningBeyondAQuarterToneRenamesTheNotes() {
        QCOMPARE(strongestThree(nnlsChroma(m_sharp, -62)), QList({3, 7, 10}));
        QCOMPARE(strongestThree(beatChroma(m_sharp, {true, -62})), QList({3, 7, 10}));
    }

    void featureFilesReadBack() {
        for (const Chroma& chroma : {nnlsChroma(m_sharp), beatChroma(m_sharp)}) {
            const Chroma read = readFeatureFile(m_scratch.write(u"song.npy"_qs, featureFileBytes(chroma)));
            QCOMPARE(read.kind, chroma.kind);
            QVERIFY(std::ranges::equal(read.values.values(), chroma.values.values()));
            VERIFY_NEAR(read.times.edges[5], chroma.times.edges[5], 1e-5);
        }
    }

    void sonicAnnotatorsCsvIsASource() {
        const Chroma chroma = nnlsChroma(m_sharp);
        const Matrix stored = readNpy(m_scratch.write(u"song.nnls.npy"_qs, featureFileBytes(chroma)));
        QByteArray csv = "\"/music/a, b.wav\"";
        for (int frame = 0; frame < stored.rows(); ++frame) {
            csv += ',' + QByteArray::number(frame * nnlsFrameSeconds, 'f', 9);
            for (const float value : stored.row(frame))
                csv += ',' + QByteArray::number(value);
            csv += '\n';
        }
        const Chroma read = readFeatureFile(m_scratch.write(u"bothchroma.csv"_qs, csv));
        QCOMPARE(read.frames(), chroma.frames());
        QCOMPARE(strongestThree(read), QList({2, 6, 9}));
    }

    void damagedArraysAreRefused() {
        const QByteArray bytes = npyBytes(Matrix(10, 24, 1));
        for (const QByteArray& damaged : {bytes.chopped(5), bytes.left(20),
                                          QByteArray(bytes).replace("(10,", "(9999999999,"), npyBytes(Matrix(10, 7))})
            VERIFY_CONTAINS(errorOf([&] { readFeatureFile(m_scratch.write(u"bad.npy"_qs, damaged)); }), u"bad.npy");
    }

    void nnlsChromaMatchesTheReference_data() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"guitarset/audio/00_Rock3-117-Bb.flac", "guitarset/audio/05_Jazz3-137-Eb.flac",
                                 "songs/audio/lets-go-fishin.ogg", "songs/audio/total-breakdown.mp3"}) {

            QTest::newRow(path) << QString::fromUtf8(path);
        }
    }
    void nnlsChromaMatchesTheReference() {
        REQUIRE_CORPORA();
        QFETCH(const QString, path);
        const Matrix ours = nnlsChroma(loadSignal(corpusPath(u"audio/"_qs + path))).values;
        const Matrix reference =
            readFeatureFile(corpusPath(u"nnls-reference/%1.nnls.npy"_qs.arg(QFileInfo(path).baseName()))).values;
        VERIFY_NEAR(ours.rows(), reference.rows(), 8);
        const std::size_t count = std::min(ours.size(), reference.size());
        double difference = 0;
        for (std::size_t index = 0; index < count; ++index)
            difference += std::abs(ours.values()[index] - reference.values()[index]) / double(count);
        qInfo("mean difference %.4f", difference);
        VERIFY_NEAR(difference, 0, 0.005);
    }
};

QTEST_GUILESS_MAIN(FeaturesTest)
#include "features.moc"
