// Times the command line and the library: bench-speed RECORDING [NAME=COMMAND]...
// Each COMMAND is a peer's line of shell, in which "$1" is the 210 s WAV.

#include "core/analysis/analysis.h"
#include "core/analysis/models.h"
#include "core/audio/decoder.h"
#include "core/features/onsets.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/evidence.h"
#include "core/support/parallel.h"
#include "core/timeline/edits.h"
#include "tests/bench/timing.h"

#include <QDir>
#include <QTemporaryDir>

using namespace chordline;
using namespace chordline::bench;

namespace {

struct Job {
    QString name;
    /// Shell, run in the folder of inputs.
    QString command;
    int runs = 9;
    std::vector<double> milliseconds = {};
    double megabytes = 0;
};

void runOnce(Job& job) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    job.milliseconds.push_back(millisecondsOf([&] {
        process.start(u"/usr/bin/time"_qs,
                      {u"-f"_qs, u"\n%M"_qs, u"sh"_qs, u"-c"_qs, job.command, u"sh"_qs, u"song.wav"_qs});
        process.waitForFinished(-1);
    }));
    const QByteArray errors = process.readAllStandardError().trimmed();
    if (process.error() == QProcess::FailedToStart || process.exitCode() != 0)
        throw Error(job.name, QString::fromUtf8(errors));
    job.megabytes = std::max(job.megabytes, errors.split('\n').last().toDouble() / 1000);
}

void timeProcesses(const QStringList& peers) {
    const auto ours = [](const char* name, const char* arguments, int runs = 9) {
        return Job{QString::fromUtf8(name),
                   u"\"%1/chordline-cli\" %2"_qs.arg(QCoreApplication::applicationDirPath(), QLatin1String(arguments)),
                   runs};
    };
    QList<Job> jobs{ours("`recognise`, 210 s WAV", "recognise song.wav -o song.lab"),
                    ours("on one thread", "recognise song.wav --threads 1"),
                    ours("with `ew3`", "recognise song.wav --model ew3"),
                    ours("from FLAC", "recognise song.flac"),
                    ours("from MP3", "recognise song.mp3"),
                    ours("from M4A", "recognise song.m4a"),
                    ours("`analyse`, 210 s WAV", "analyse song.wav"),
                    ours("`chart` to PDF, 210 s WAV", "chart song.wav -o song.pdf"),
                    ours("`align --mode warp`, 210 s WAV", "align song.wav song.lab --mode warp -o aligned.lab"),
                    ours("`recognise`, 3 s WAV", "recognise clip.wav"),
                    ours("`convert` to JAMS", "convert song.lab -o song.jams"),
                    ours("`score`", "score song.lab aligned.lab"),
                    ours("`recognise`, 2,100 s WAV", "recognise long.wav", 3),
                    ours("`recognise`, two-hour WAV", "recognise hours.wav", 1),
                    ours("`recognise`, 200 WAVs of 210 s", "recognise many/*.wav --out-dir labels", 1)};
    for (const QString& peer : peers)
        jobs << Job{peer.section(u'=', 0, 0), peer.section(u'=', 1)};
    // In turns, so that a slow spell of the machine falls on all alike.
    for (int run = 0; run < Job().runs; ++run)
        for (Job& job : jobs)
            if (run < job.runs)
                runOnce(job);
    printHead({u"Whole process"_qs, u"ms"_qs, u"Peak MB"_qs});
    for (const Job& job : jobs)
        printRow({job.name, figure(quantile(job.milliseconds, 0.5)), figure(job.megabytes)});
}

void timeLibrary() {
    const auto time = [](const QString& name, const std::function<void()>& work) {
        printRow({name, figure(medianMilliseconds(9, work))});
    };
    setThreadCount(1);
    printHead({u"Library, 210 s, one thread"_qs, u"ms"_qs});
    for (const QString& suffix : {u"wav"_qs, u"flac"_qs, u"mp3"_qs, u"m4a"_qs})
        time(u"Bare decoding, "_qs + suffix.toUpper(), [&] {
            for (const auto decoder = Decoder::open(u"song."_qs + suffix); !decoder->read().empty();) {
            }
        });
    Source source;
    time(u"Decoding, mixing and resampling, WAV"_qs, [&] { source = Source::load(u"song.wav"_qs); });
    Chroma chroma;
    time(u"NNLS chroma"_qs, [&] { chroma = source.chroma(FeatureKind::Nnls, true, {}); });
    time(u"Onset features"_qs, [&] { findOnsets(source.signal.value_or(Signal()), chroma, {}); });
    const Model model = loadModel(u"default"_qs);
    time(u"Chord network"_qs, [&] { weighChords(model, chroma, {}); });
    Analysis analysis;
    time(u"The whole analysis, from the signal"_qs, [&] { analysis = analyse(source, model); });
    const SongLearner learner(analysis.evidence, analysis.chroma, analysis.chords, Vocabulary::Full);
    Segments lane = analysis.chords;
    setLabel(lane, lane[lane.size() / 3], Chord::parse(u"F#:sus2"));
    time(u"Learning from a correction"_qs,
         [&] { learner.relearn(lane, analysis.grid.value_or(BeatGrid()), analysis.keys); });
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        const QString recording = QFileInfo(QCoreApplication::arguments().value(1)).absoluteFilePath();
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        for (const char* name : {"song.wav", "song.flac", "song.mp3", "song.m4a"})
            madeFrom(recording, QLatin1String(name), 210);
        for (const auto& [name, seconds] :
             {std::pair{u"clip.wav"_qs, 3}, {u"long.wav"_qs, 2100}, {u"hours.wav"_qs, 7200}})
            madeFrom(u"song.wav"_qs, name, seconds);
        QDir().mkdir(u"many"_qs);
        for (int song = 0; song < 200; ++song)
            QFile::link(folder.filePath(u"song.wav"_qs), u"many/%1.wav"_qs.arg(song));
        timeProcesses(QCoreApplication::arguments().mid(2));
        timeLibrary();
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
