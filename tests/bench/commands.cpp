// Times the command line: bench-commands RECORDING [NAME=COMMAND]...
// Each COMMAND is a peer's line of shell, in which "$1" is the 210 s WAV.

#include "core/support/files.h"
#include "tests/bench/timing.h"

#include <QCoreApplication>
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

/// Two hundred links to the song, and to the labels that the first job writes.
void makeCorpus() {
    QDir().mkdir(u"many"_qs);
    QString manifest = u"id\talbum\tsource\tlabels\n"_qs;
    for (int song = 0; song < 200; ++song) {
        for (const QString& suffix : {u"wav"_qs, u"lab"_qs})
            QFile::link(u"../song."_qs + suffix, u"many/%1.%2"_qs.arg(song).arg(suffix));
        manifest += u"%1\t%2\tmany/%1.wav\tmany/%1.lab\n"_qs.arg(song).arg(song % 10);
    }
    writeFile(u"corpus.tsv"_qs, manifest.toUtf8());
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
                    ours("`beats`, 210 s WAV", "beats song.wav"),
                    ours("`features`, 210 s WAV", "features song.wav --kind nnls -o song.nnls.npy"),
                    ours("`chart` to PDF, 210 s WAV", "chart song.wav -o song.pdf"),
                    ours("`align --mode warp`, 210 s WAV", "align song.wav song.lab --mode warp -o aligned.lab"),
                    ours("`recognise`, 3 s WAV", "recognise clip.wav"),
                    ours("`convert` to JAMS", "convert song.lab -o song.jams"),
                    ours("`score`", "score song.lab aligned.lab"),

                    ours("`evaluate`, labels of 200 songs", "evaluate corpus.tsv --estimates many"),
                    ours("`ngram`, 200 songs", "ngram corpus.tsv --scheme shorthand --smoothing kn --order 3 --json"),

                    ours("`recognise`, 2,100 s WAV", "recognise long.wav", 3),
                    ours("`recognise`, two-hour WAV", "recognise hours.wav", 1),
                    ours("`recognise`, 200 WAVs of 210 s", "recognise many/*.wav --out-dir labels", 1),
                    ours("`search`, their labels", "search labels \"C G Am F\"")};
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

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        const QString recording = QFileInfo(QCoreApplication::arguments().value(1)).absoluteFilePath();
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        makeSongInEveryFormat(recording);
        for (const auto& [name, seconds] :
             {std::pair{u"clip.wav"_qs, 3}, {u"long.wav"_qs, 2100}, {u"hours.wav"_qs, 7200}})
            madeFrom(u"song.wav"_qs, name, seconds);
        makeCorpus();
        timeProcesses(QCoreApplication::arguments().mid(2));
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
