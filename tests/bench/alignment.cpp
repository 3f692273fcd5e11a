// Measures automatic alignment: bench-alignment DATA [SPLIT]. DATA holds beatles-features, isophonics and billboard.

#include "core/analysis/corpus_alignment.h"
#include "core/evaluation/chord_scores.h"
#include "core/formats/label_formats.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/timeline/lane.h"
#include "tests/bench/timing.h"

#include <numbers>
#include <random>

using namespace chordline;
using namespace chordline::bench;

namespace {

QString shareOf(const std::vector<double>& values, const std::function<bool(double)>& holds) {
    return QString::number(100.0 * double(std::ranges::count_if(values, holds)) / double(values.size()), 'f', 1) + u'%';
}

/// Harte's labels on Ellis's features, against the offsets and speeds that Ellis set by hand.
void alignBeatles(const QString& data) {
    QHash<QString, QString> originals;
    for (const Track& track : readCorpus(data + u"/isophonics/beatles.tsv"_qs).tracks)
        originals[track.id] = track.labels;
    QHash<QString, TimeMap> byHand;
    for (const QString& line : readLines(data + u"/beatles-features/alignment.tsv"_qs).mid(1))
        if (const QStringList cells = line.split(u'\t'); cells.size() >= 3)
            byHand[cells[0]] = TimeMap::linear(cells[1].toDouble(), cells[2].toDouble());
    const QList<Track> tracks = readCorpus(data + u"/beatles-features"_qs).tracks;
    std::vector<double> errors(tracks.size());
    parallelFor(int(tracks.size()), [&](int song) {
        const Segments labels = readLabels(originals.value(tracks[song].id));
        const TimeMap found = findAlignment(chordFitOf(tracks[song], {}), labels, AlignMode::Linear).alignment.map;
        for (const Segment& segment : labels)
            errors[song] +=
                std::abs(found(segment.start) - byHand.value(tracks[song].id)(segment.start)) / double(labels.size());
    });
    for (const double limit : {0.1, 0.25})
        printRow({u"Beatles tracks with a mean error under %1 s"_qs.arg(limit),
                  shareOf(errors, [&](double error) { return error < limit; })});
}

Alignment randomDistortion(double duration, unsigned seed) {
    std::mt19937 random(seed);
    const auto within = [&](double limit) { return std::uniform_real_distribution(-limit, limit)(random); };
    const std::array drawn{within(8), 1 + within(0.03), within(0.6), 2 + within(1), within(std::numbers::pi)};
    const auto [offset, speed, bend, waves, phase] = drawn;
    Alignment wrong{{}, int(random() % 12) - 6};
    for (int time = 0; time < duration + 2; time += 2)
        wrong.map.anchors << TimeMap::Anchor{
            double(time),
            offset + speed * time + bend * std::sin(2 * std::numbers::pi * waves * time / duration + phase)};
    return wrong;
}

void alignBillboard(const QString& data, const QString& split) {
    const QList<Track> tracks = readCorpus(data + u"/billboard"_qs).split(split).tracks;
    std::vector<double> agreements(tracks.size());
    std::vector<double> semitonesLeft(tracks.size());
    std::vector<double> milliseconds(tracks.size());
    std::vector<double> strangers(tracks.size());
    std::vector<double> moved(tracks.size());
    parallelFor(int(tracks.size()), [&](int song) {
        const ChordFit fit = chordFitOf(tracks[song], {});
        const Segments truth = tracks[song].readLabels();
        const Alignment wrong = randomDistortion(truth.last().end, song);
        const Segments labels = aligned(truth, wrong);
        Alignment found;
        milliseconds[song] = millisecondsOf([&] { found = findAlignment(fit, labels, AlignMode::Warp).alignment; });
        agreements[song] = 100 * ChordScores(truth, aligned(labels, found))[Measure::Root];
        semitonesLeft[song] = pitchClassOf(found.semitones + wrong.semitones);
        strangers[song] =
            findAlignment(fit, tracks[(song + 1) % tracks.size()].readLabels(), AlignMode::Warp).confidence;
        moved[song] = findAlignment(fit, truth, AlignMode::Warp).alignment == Alignment() ? 0 : 1;
    });
    const auto isZero = [](double value) { return value == 0; };
    printRow({u"Distorted Billboard labels: median root agreement"_qs,
              QString::number(quantile(agreements, 0.5), 'f', 1) + u'%'});
    printRow({u"its tenth percentile"_qs, QString::number(quantile(agreements, 0.1), 'f', 1) + u'%'});
    printRow({u"songs with the right transposition"_qs, shareOf(semitonesLeft, isZero)});
    printRow({u"median time a song"_qs, figure(quantile(milliseconds, 0.5)) + u" ms"_qs});
    printRow({u"True labels left exactly as they are"_qs, shareOf(moved, isZero)});
    printRow({u"Another song's labels reported as such"_qs,
              shareOf(strangers, [](double confidence) { return confidence < 0.5; })});
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        printHead({u"Alignment"_qs, u"Result"_qs});
        alignBeatles(QCoreApplication::arguments().value(1));
        alignBillboard(QCoreApplication::arguments().value(1), QCoreApplication::arguments().value(2, u"test"_qs));
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
