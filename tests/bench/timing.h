#pragma once

#include "core/support/error.h"
#include "core/support/statistics.h"

#include <QElapsedTimer>
#include <QProcess>

#include <algorithm>
#include <functional>
#include <print>

namespace chordline::bench {

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

inline double medianMilliseconds(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    return quantile(times, 0.5);
}

inline void printRow(const QStringList& cells) {
    std::println("| {} |", cells.join(u" | ").toStdString());
    std::fflush(stdout);
}

inline void printHead(const QStringList& titles) {
    std::println();
    printRow(titles);
    printRow(QStringList(titles.size(), u"---"_qs));
}

inline QString figure(double value) {
    return QString::number(value, 'f', value < 20 ? 1 : 0);
}

/// Plays a recording round and round into a 44.1 kHz stereo file of this length, in the format of its extension.
inline QString madeFrom(const QString& recording, const QString& path, int seconds) {
    if (QProcess::execute(u"ffmpeg"_qs, u"-nostdin -v error -stream_loop -1 -i"_qs.split(u' ')
                                            << recording << u"-vn -ar 44100 -ac 2 -t %1"_qs.arg(seconds).split(u' ')
                                            << path) != 0)
        throw Error(path, u"ffmpeg could not make it"_qs);
    return path;
}

/// 210 s of it, in the current folder.
inline void makeSongInEveryFormat(const QString& recording) {
    for (const char* name : {"song.wav", "song.flac", "song.mp3", "song.m4a"})
        madeFrom(recording, QLatin1String(name), 210);
}

} // namespace chordline::bench
