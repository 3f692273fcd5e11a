#include "core/evaluation/differences.h"
#include "core/analysis/evaluation.h"
#include "core/reports/corpus_report.h"
#include "core/reports/error_summary.h"
#include "tests/support/fixtures.h"

using namespace chordline;
using namespace chordline::test;

namespace {

TrackResult resultOf(const QString& title, const QString& reference, const QString& estimate) {
    TrackResult result;
    result.id = result.title = title;
    result.chords = ChordScores(laneOf(reference), laneOf(estimate));
    result.overlaps = overlay(laneOf(reference), laneOf(estimate));
    return result;
}

} // namespace

class Differences : public QObject {
    Q_OBJECT

private slots:
    void eachDisagreementHasItsKind() {
        const QList<std::pair<QString, ErrorKind>> kinds{
            {u"D"_qs, ErrorKind::Root},    {u"A:min"_qs, ErrorKind::Relative}, {u"C:min"_qs, ErrorKind::Parallel},
            {u"G"_qs, ErrorKind::Fifth},   {u"C:7"_qs, ErrorKind::Extension},  {u"C/3"_qs, ErrorKind::Bass},
            {u"N"_qs, ErrorKind::NoChord}, {u"B#:maj"_qs, ErrorKind::None}};
        for (const auto& [label, kind] : kinds)
            QCOMPARE(overlay(laneOf(u"C 4"_qs), laneOf(label + u" 4"_qs)).front().kind, kind);
        QCOMPARE(overlay(laneOf(u"C 4 G 8"_qs), laneOf(u"C 3.7 G 8"_qs))[1].kind, ErrorKind::Early);
        QCOMPARE(overlay(laneOf(u"C 4 G 8"_qs), laneOf(u"C 4.3 G 8"_qs))[1].kind, ErrorKind::Late);
        QCOMPARE(boundaryErrors(laneOf(u"C 4 G 8"_qs), laneOf(u"C 4.25 G 8"_qs)), std::vector{0.25F});
    }

    void aConsensusFollowsTheMajority() {
        const Segments consensus =
            consensusOf({laneOf(u"C 2 F 4"_qs), laneOf(u"C:7 2 G 4"_qs), laneOf(u"C:7 2 G 4"_qs)});
        QCOMPARE(textOf(consensus), u"C:7 2 G 4"_qs);
        QVERIFY(!consensus.first().isSettled());
    }

    void keysGetMirexsCredit() {
        const Key reference = Key::fromPitchClass(0, false);
        for (const auto& [name, credit] :
             {std::pair{u"C"_qs, 1.0}, {u"G"_qs, 0.5}, {u"Am"_qs, 0.3}, {u"Cm"_qs, 0.2}, {u"F"_qs, 0.0}})
            QCOMPARE(keyScore(reference, Key::parse(name).value_or(Key())), credit);
    }

    void theIntervalOfTwoSystemsHoldsTheirDifference() {
        std::vector<TrackResult> first;
        std::vector<TrackResult> second;
        for (int song = 1; song <= 9; ++song) {
            first.push_back(resultOf(QString::number(song), u"C 10"_qs, u"C 10"_qs));
            second.push_back(resultOf(QString::number(song), u"C 10"_qs, u"G %1 C 10"_qs.arg(song)));
        }
        const SystemComparison comparison(first, second, Measure::MajMin);
        VERIFY_NEAR(comparison.difference, -50, 1e-6);
        VERIFY_NEAR(comparison.low, -67, 3);
        VERIFY_NEAR(comparison.high, -33, 3);
    }

    void titlesStayTextInReports() {
        const QList<SystemResults> systems{
            {u"<i>mine"_qs, {resultOf(u"=<script>x</script>"_qs, u"C 4"_qs, u"G 1 C 4"_qs)}}};
        const QByteArray page = corpusReport(u"a.html"_qs, systems);
        QVERIFY(page.contains("&lt;script&gt;") && !page.contains("<script>") && !page.contains("<i>mine"));
        QVERIFY(corpusReport(u"a.csv"_qs, systems).contains("'=<script>"));
    }
};

QTEST_GUILESS_MAIN(Differences)
#include "differences.moc"
