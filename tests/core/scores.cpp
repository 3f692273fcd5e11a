#include "core/evaluation/beat_scores.h"
#include "core/evaluation/chord_scores.h"
#include "core/formats/beat_list.h"
#include "core/formats/label_formats.h"
#include "core/support/files.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>

using namespace chordline;
using namespace chordline::test;

namespace {

QJsonObject expectedScores(const QString& relative) {
    return QJsonDocument::fromJson(readFile(corpusPath(relative))).object();
}

void verifyLabelScores(const QString& reference, const QString& estimate, double expected) {
    const ChordScores scores(laneOf(reference), laneOf(estimate));
    for (int measure = 0; measure < int(Measure::Ellis); ++measure)
        QCOMPARE(scores[Measure(measure)], expected);
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void unknownTimeIsLeftOut() { verifyLabelScores(u"D 2 X 7 A 9"_qs, u"D 7 F#:maj 9"_qs, 0.5); }

    void noChordCanBeRight() { verifyLabelScores(u"N 3 E 4"_qs, u"N 4"_qs, 0.75); }

    void aLaneIsRightAgainstItself() {
        verifyLabelScores(u"G 1 G:maj(*5,9) 2 B:min7/b3 3"_qs, u"G 1 G:maj(*5,9) 2 B:min7/b3 3"_qs, 1);
    }

    void splitsOfOneChordAreNoBoundaries() {
        QCOMPARE(ChordScores(laneOf(u"Db 4 F 6"_qs), laneOf(u"C#:maj 1 Db 4 F 6"_qs)).segmentation(), 1);
    }

    void rareShorthandsAreScoredByTheirNotes() {
        QCOMPARE(Chord::parse(u"D:aug7").pitchClasses(), Chord::parse(u"D:aug(b7)").pitchClasses());
        QCOMPARE(Chord::parse(u"C:maj11").pitchClasses(), Chord::parse(u"C:(1,3,5,7,9,11)").pitchClasses());
        verifyLabelScores(u"D:aug7 1 C:maj11 2"_qs, u"D:aug(b7) 1 C:maj11 2"_qs, 1);
    }

    void songsArePooledByTime() {
        ChordScores pooled(laneOf(u"C 9"_qs), laneOf(u"C 9"_qs));
        pooled += ChordScores(laneOf(u"C 1"_qs), laneOf(u"D 1"_qs));
        QCOMPARE(pooled[Measure::MajMin], 0.9);
    }

    void ellisCountsOnlyMinAsMinor() {
        QCOMPARE(ChordScores(laneOf(u"C:dim 1 D:min7 2"_qs), laneOf(u"C 1 D:min 2"_qs))[Measure::Ellis], 1);
    }

    void beatsMatchOneToOne() { QCOMPARE(beatFMeasure({1, 2}, {0.95, 1.05, 2.08}), 0.4); }

    void comparisonsAgreeWithMirEval() {
        REQUIRE_CORPORA();
        const QStringList lines = readLines(corpusPath(u"scoring/comparisons.tsv"_qs)).filter(u"\t");
        const QStringList header = lines.first().split(u'\t');
        for (const QString& line : lines.mid(1)) {
            const QStringList cells = line.split(u'\t');
            for (int measure = 0; measure < int(Measure::Ellis); ++measure) {
                const auto right = compareChords(Measure(measure), ChordEncoding(Chord::parse(cells[0])),
                                                 ChordEncoding(Chord::parse(cells[1])));
                QVERIFY2((right ? int(*right) : -1) == cells[header.indexOf(measureName(Measure(measure)))].toInt(),
                         qPrintable(line));
            }
        }
    }

    void filesScoreAsInMirEval() {
        REQUIRE_CORPORA();
        for (int number = 0; number < 10; ++number) {
            const auto lane = [&](const char* side) {
                return readLabels(
                    corpusPath(u"scoring/chord/%1%2.lab"_qs.arg(QLatin1String(side)).arg(number, 2, 10, QChar(u'0'))));
            };
            const QJsonObject ours = ChordScores(lane("ref"), lane("est")).json();
            const QJsonObject expected = expectedScores(u"scoring/chord/output0%1.json"_qs.arg(number));
            QCOMPARE(expected.size(), 15);
            for (const QString& key : expected.keys())
                VERIFY_NEAR(ours[key].toDouble(-1), expected[key].toDouble(), 1e-6);
        }
    }

    void beatsScoreAsInMirEval() {
        REQUIRE_CORPORA();
        for (int number = 0; number < 10; ++number) {
            const auto beats = [&](const char* side) {
                QList<double> times =
                    readBeatList(
                        corpusPath(
                            u"scoring/beat/%1%2.txt"_qs.arg(QLatin1String(side)).arg(number, 2, 10, QChar(u'0'))))
                        .times;
                times.removeIf([](double time) { return time < 5; });
                return times;
            };
            VERIFY_NEAR(beatFMeasure(beats("ref"), beats("est")),
                        expectedScores(u"scoring/beat/output0%1.json"_qs.arg(number))[u"F-measure"].toDouble(), 1e-9);
        }
    }
};

QTEST_GUILESS_MAIN(ScoresTest)
#include "scores.moc"
