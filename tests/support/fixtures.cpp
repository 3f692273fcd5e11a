#include "tests/support/fixtures.h"

#include "core/formats/label_formats.h"
#include "core/support/files.h"

#include <QJsonDocument>
#include <QProcess>

#include <algorithm>

#ifdef __SANITIZE_THREAD__
// QProcess's child shares its memory, so ThreadSanitizer's own clone() would take the parent for the child.
extern "C" int __clone(int (*)(void*), void*, int, void*, ...);
extern "C" int cloneUnseen(int (*run)(void*), void* stack, int flags, void* argument, int* pidfd) asm("clone");
int cloneUnseen(int (*run)(void*), void* stack, int flags, void* argument, int* pidfd) {
    return __clone(run, stack, flags, argument, pidfd);
}
#endif

namespace chordline::test {

QString corpusPath(const QString& relative) {
    return QDir(qEnvironmentVariable("CHORDLINE_DATA")).absoluteFilePath(relative);
}

QString sourcePath(const QString& relative) {
    return QDir(QStringLiteral(CHORDLINE_SOURCE_DIR)).filePath(relative);
}

QString cliPath() {
    return QStringLiteral(CHORDLINE_CLI);
}

QString demoSong() {
    return sourcePath(u"resources/demo/demo.ogg"_qs);
}

Segments demoLabels() {
    return readLabels(sourcePath(u"resources/demo/demo.lab"_qs));
}

Segments laneOf(const QString& text, Origin origin) {
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    Segments lane;
    double start = 0;
    for (int index = 0; index + 1 < words.size(); index += 2) {
        const double end = words[index + 1].toDouble();
        if (words[index] != u"-")
            lane.emplace_back(TimeRange{start, end}, Chord::parse(words[index]), origin);
        start = end;
    }
    return lane;
}

QString textOf(const Segments& lane) {
    const auto rounded = [](double time) { return QString::number(std::round(time * 1000) / 1000); };
    QStringList words;
    double reached = 0;
    for (const Segment& segment : lane) {
        if (segment.start > reached)
            words << u"-"_qs << rounded(segment.start);
        words << segment.chord.label() << rounded(segment.end);
        reached = segment.end;
    }
    return words.join(u' ');
}

QString labelAt(const Segments& lane, double time) {
    const auto index = indexAt(lane, time);
    return index ? lane[*index].chord.label() : QString();
}

bool isOrdered(const Segments& lane) {
    double reached = 0;
    return std::ranges::all_of(lane, [&](const Segment& segment) {
        return segment.start >= std::exchange(reached, segment.end) && segment.length() > 0;
    });
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

QJsonObject Run::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), content);
    return path(name);
}

QString Scratch::make(const QString& name, const QString& command) const {
    const Run made = run(u"sh"_qs, {u"-c"_qs, command, name});
    if (made.status != 0)
        qFatal("%s failed: %s", qPrintable(command), qPrintable(made.errors));
    return path(name);
}

QString Scratch::strum(const QString& name, const QStringList& chords) const {
    QStringList parts;
    for (const QString& notes : chords)
        parts << u"synth 0.5 pl %1 remix - gain -6 repeat 7"_qs.arg(notes.split(u' ').join(u" pl "));
    return make(name, u"sox -R -n -r 44100 -b 16 \"$0\" "_qs + parts.join(u" : "));
}

Run Scratch::run(const QString& program, const QStringList& arguments) const {
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run Scratch::cli(const QString& line) const {
    return run(cliPath(), QProcess::splitCommand(line));
}

} // namespace chordline::test
