// Times the real window, drawn off screen at 2560×1440: bench-window RECORDING.

#include "core/formats/lab.h"
#include "core/support/files.h"
#include "tests/bench/timing.h"
#include "tests/support/window_driver.h"
#include "ui/chart/chart_page.h"
#include "ui/corpus/song_table.h"
#include "ui/timeline/timeline_view.h"

#include <QScrollBar>

#include <ctime>

using namespace chordline;
using namespace chordline::bench;
using namespace chordline::ui;

namespace {

/// The longest turn of the event loop in all the waits.
double longestStall = 0;

double millisecondsUntil(const std::function<bool()>& holds) {
    return millisecondsOf([&] {
        while (!holds()) {
            longestStall = std::max(longestStall, millisecondsOf([] { QApplication::processEvents(); }));
            QThread::usleep(500);
        }
    });
}

void timeFrames(const QString& name, const std::function<void(int)>& change) {
    int frame = 0;
    printRow({name, figure(medianMilliseconds(101, [&] {
                  change(++frame);
                  QApplication::processEvents();
              }))});
}

void timeOpening(MainWindow& window, const QString& name, const QStringList& files) {
    const Document& document = window.bench().document;
    longestStall = 0;
    window.files().open(files);
    printRow({u"Waveform of "_qs + name,
              figure(millisecondsUntil([&] { return document.project().source == files.first(); }))});
    printRow({u"Its chords, after that"_qs, figure(millisecondsUntil([&] { return bool(document.hearing()); }))});
    millisecondsUntil([&] { return !window.bench().isBusy(); });
    printRow({u"Longest stall of the window meanwhile"_qs, figure(longestStall)});
}

void timeCorrection(Workbench& bench) {
    int round = 0;
    millisecondsUntil([deadline = QDeadlineTimer(1000)] { return deadline.hasExpired(); });
    printRow({u"From a correction to the relearned lane"_qs, figure(medianMilliseconds(9, [&] {
                  const Segments& lane = bench.cursor.segments();
                  bench.editor.label(lane[lane.size() * ++round / 11], Chord::parse(u"F#:sus2"));
                  millisecondsUntil([&] { return !bench.learner.isBusy(); });
              }))});
    bench.document.undoStack().setClean();
}

void timeProcessor(const QString& name) {
    constexpr int seconds = 4;
    const std::clock_t before = std::clock();
    QEventLoop loop;
    QTimer::singleShot(1000 * seconds, &loop, &QEventLoop::quit);
    loop.exec();
    printRow({u"Processor time a second, "_qs + name,
              figure(1000.0 * double(std::clock() - before) / CLOCKS_PER_SEC / seconds)});
}

void timePlayback(MainWindow& window) {
    Workbench& bench = window.bench();
    timeProcessor(u"idle"_qs);
    bench.player.adjust([](Player::Settings& settings) { settings.playsChords = settings.playsClick = true; });
    bench.player.toggle();
    timeProcessor(u"playing with chords and click"_qs);
    printRow({u"Showing the chart"_qs, figure(millisecondsOf([&] {
                  bench.views.show(ui::View::Chart);
                  millisecondsUntil([&] { return !window.findChild<ChartPage*>()->practice().isBusy(); });
                  QApplication::processEvents();
              }))});
    timeProcessor(u"playing in the chart"_qs);
    bench.player.adjust([](Player::Settings& settings) { settings.speedPercent = 70; });
    timeProcessor(u"the same at 70% speed"_qs);
    if (!bench.player.isPlaying())
        throw Error(u"playback stopped"_qs);
    bench.player.stop();
    bench.views.show(ui::View::Timeline);
}

void timeTimeline(MainWindow& window) {
    Workbench& bench = window.bench();
    TimeAxis& axis = window.findChild<TimelineView*>()->axis();
    for (const int seconds : {20, 7000}) {
        timeFrames(u"A frame of scrolling, %1 s in view"_qs.arg(seconds),
                   [&](int frame) { axis.jumpTo({frame * 0.5, frame * 0.5 + seconds}); });
    }
    timeFrames(u"A frame of zooming"_qs, [&](int frame) { axis.jumpTo({0, 7000 / std::pow(1.07, frame)}); });
    axis.jumpTo({0, 20});
    timeFrames(u"A frame of the playhead"_qs, [&](int frame) { bench.cursor.follow(0.02 * frame); });
    timeFrames(u"A frame of dragging a boundary"_qs, [&](int frame) {
        bench.document.preview(
            [&](Project& project) { moveBoundary(project.lanes[0].segments, 7.2, 7.2 + 0.004 * frame); });
    });
    bench.document.endPreview();
}

void timeCorpus(MainWindow& window, const test::Scratch& scratch) {
    QByteArray manifest = "id\tsource\tlabels\n";
    for (int song = 0; song < 10000; ++song)
        manifest += "song " + QByteArray::number(song * 7919 % 10000) + "\tsong.wav\tshort.lab\n";
    scratch.write(u"short.lab"_qs, "0 4 C\n");
    window.files().open({scratch.write(u"corpus.tsv"_qs, manifest)});
    millisecondsUntil([&] { return !window.bench().isBusy(); });
    auto* table = window.findChild<SongTable*>();
    timeFrames(u"Sorting 10,000 songs"_qs, [&](int frame) { table->sortByColumn(0, Qt::SortOrder(frame % 2)); });
    timeFrames(u"A frame of scrolling them"_qs, [&](int frame) { table->verticalScrollBar()->setValue(3 * frame); });
}

} // namespace

int main(int argc, char** argv) try {
    const test::Scratch scratch;
    test::isolateFromDesktop(scratch.path());
    const QApplication application(argc, argv);
    const test::SoundServer sound;
    const QString song = madeFrom(QApplication::arguments().value(1), scratch.path(u"song.wav"_qs), 300);
    const QString hours = madeFrom(song, scratch.path(u"hours.wav"_qs), 7200);
    Segments many;
    for (int index = 0; index < 10000; ++index)
        many << Segment({0.72 * index, 0.72 * (index + 1)}, chordOfEllisClass(index * 7 % 24));

    printHead({u"Window"_qs, u"ms"_qs});
    std::unique_ptr<MainWindow> window;
    printRow({u"Making and showing it"_qs, figure(millisecondsOf([&] {
                  window = std::make_unique<MainWindow>();
                  window->resize(2560, 1440);
                  window->show();
                  QApplication::processEvents();
              }))});
    timeOpening(*window, u"a five-minute WAV"_qs, {song});
    timeCorrection(window->bench());
    QTest::qWait(7000);
    timePlayback(*window);
    timeOpening(*window, u"two hours, with 10,000 labels"_qs, {hours, scratch.write(u"many.lab"_qs, labText(many))});
    timeTimeline(*window);
    timeCorpus(*window, scratch);
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
