#include "core/reports/error_summary.h"

#include "core/support/error.h"
#include "core/support/statistics.h"

#include <random>

namespace chordline {

double ErrorTable::percent(int row, int column) const {
    const double whole = byRow ? std::accumulate(seconds.row(row).begin(), seconds.row(row).end(), 0.0) : total;
    return whole > 0 ? 100 * seconds[row][column] / whole : 0;
}

QList<ErrorTable> errorTables(const std::vector<TrackResult>& results) {
    using Cell = std::pair<int, int>;
    QStringList kinds;
    for (int kind = 0; kind < errorKindCount; ++kind)
        kinds << errorKindName(ErrorKind(kind));
    QStringList intervals;
    for (int semitones = 0; semitones < 12; ++semitones)
        intervals << Degree::fromSemitones(semitones).name();
    const auto recall = [](const Overlap& piece) {
        const bool sameRoot = piece.rootInterval() == 0;
        return Cell(piece.reference.quality,
                    piece.reference.quality == piece.estimate.quality && piece.rootInterval() % 12 == 0
                        ? 0
                        : (sameRoot ? 1 : 2));
    };
    QList<ErrorTable> tables{
        {Text::tr("Kinds of error"),
         kinds,
         {Text::tr("% of the time")},
         [](const Overlap& piece) { return Cell(piece.kind == ErrorKind::None ? -1 : int(piece.kind), 0); },
         false},
        {Text::tr("By quality"), qualityNames(), qualityNames(),
         [](const Overlap& piece) { return Cell(piece.reference.quality, piece.estimate.quality); }},
        {Text::tr("By root interval"), qualityNames(), intervals << u"N"_qs,
         [](const Overlap& piece) { return Cell(piece.reference.quality, piece.rootInterval()); }},
        {Text::tr("Recall"), qualityNames(), {Text::tr("found"), Text::tr("root only"), Text::tr("missed")}, recall}};
    for (ErrorTable& table : tables) {
        table.seconds = Matrix(int(table.rows.size()), int(table.columns.size()));
        for (const TrackResult& result : results) {
            // Summed song by song, since a float that holds days cannot add a tenth of a second.
            Matrix song(table.seconds.rows(), table.seconds.columns());
            for (const Overlap& piece : result.overlaps) {
                table.total += piece.end - piece.start;
                if (const auto [row, column] = table.cellOf(piece); row >= 0)
                    song[row][column] += piece.end - piece.start;
            }
            std::ranges::transform(song.values(), table.seconds.values(), table.seconds.values().begin(), std::plus());
        }
    }
    return tables;
}

Plot boundaryHistogram(const std::vector<TrackResult>& results) {
    constexpr int binsEachWay = 20;
    QList<QPointF> bars;
    for (int bin = -binsEachWay; bin <= binsEachWay; ++bin)
        bars << QPointF(double(bin) / binsEachWay, 0);
    for (const TrackResult& result : results)
        for (const float late : result.boundaryErrors)
            ++bars[binsEachWay + std::lround(late * binsEachWay)].ry();
    return {
        Text::tr("Seconds after the reference's change"), Text::tr("Changes of chord"), {{{}, Plot::Mark::Bars, bars}}};
}

SystemComparison::SystemComparison(const std::vector<TrackResult>& first, const std::vector<TrackResult>& second,
                                   Measure measure) {
    QList<QPointF> points;
    std::vector<double> seconds;
    for (std::size_t song = 0; song < std::min(first.size(), second.size()); ++song) {
        const auto& a = first[song].chords;
        const auto& b = second[song].chords;
        if (a && b && a->comparableSeconds(measure) > 0) {
            songs.push_back(int(song));
            points << QPointF(100 * (*a)[measure], 100 * (*b)[measure]);
            seconds.push_back(a->comparableSeconds(measure));
        }
    }
    plot.series = {{{}, Plot::Mark::Dots, points}, {Text::tr("equal"), Plot::Mark::Line, {{0, 0}, {100, 100}}}};
    if (songs.empty())
        return;
    const auto pooled = [&](auto pick) {
        double gained = 0;
        double total = 0;
        for (std::size_t draw = 0; draw < songs.size(); ++draw) {
            const auto index = qsizetype(pick(draw));
            gained += seconds[index] * (points.at(index).y() - points.at(index).x());
            total += seconds[index];
        }
        return gained / total;
    };
    difference = pooled(std::identity());
    std::minstd_rand random(1);
    std::vector<double> resampled(2000);
    for (double& value : resampled)
        value = pooled([&](std::size_t /*draw*/) { return random() % songs.size(); });
    low = quantile(resampled, 0.025);
    high = quantile(resampled, 0.975);
}

} // namespace chordline
