#pragma once

#include "core/support/error.h"
#include "core/timeline/segment.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

/// Skips a test that needs the corpora when $CHORDLINE_DATA does not point at them.
#define REQUIRE_CORPORA()                                                                                              \
    if (qEnvironmentVariableIsEmpty("CHORDLINE_DATA"))                                                                 \
    QSKIP("CHORDLINE_DATA is not set, so the corpora are not at hand")

/// A copy, since the value may be part of a temporary.
template <typename Value>
Value decayed(Value value) {
    return value;
}

#define VERIFY_THAT(actual, condition, shown)                                                                          \
    do {                                                                                                               \
        const auto found = decayed(actual);                                                                            \
        QVERIFY2(condition, qPrintable(shown));                                                                        \
    } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    VERIFY_THAT(actual, std::abs(found - (expected)) <= (tolerance), QString::number(found))
#define VERIFY_AT_LEAST(actual, least) VERIFY_THAT(actual, found >= (least), QString::number(found))
#define VERIFY_CONTAINS(text, part) VERIFY_THAT(text, found.contains(QStringView(part)), found)

namespace chordline::test {

QString corpusPath(const QString& relative);
QString sourcePath(const QString& relative);
QString cliPath();
QString demoSong();
Segments demoLabels();

/// "C 2 A:min 3.5" is C from 0 to 2 s, then A:min to 3.5 s. A "-" leaves a gap.
Segments laneOf(const QString& text, Origin origin = Origin::Recognised);
/// The reverse, with times rounded to milliseconds.
QString textOf(const Segments& lane);
QString labelAt(const Segments& lane, double time);
bool isOrdered(const Segments& lane);

/// The message of the Error that `work` throws; empty if it throws none.
QString errorOf(const std::function<void()>& work);

struct Run {
    int status;
    QString output;
    QString errors;

    QJsonObject json() const;
};

/// A folder that is removed with all that is in it.
class Scratch {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    /// Runs a line of shell here, such as a call of sox or ffmpeg, and returns the path of the file that it makes.
    QString make(const QString& name, const QString& command) const;
    /// Plucked chords, eight to a chord at 120 a minute. Each is a list of notes, such as "C3 E3 G3".
    QString strum(const QString& name, const QStringList& chords) const;
    Run run(const QString& program, const QStringList& arguments) const;
    Run cli(const QString& line) const;

private:
    QTemporaryDir m_folder;
};

} // namespace chordline::test
