#pragma once

#include "core/support/error.h"
#include "core/support/progress.h"

#include <QCommandLineParser>
#include <QJsonObject>

#include <optional>

namespace chordline::cli {

// NOLINTNEXTLINE(performance-enum-size): lupdate misreads what follows a plain enum with a base type
enum ExitStatus { Done = 0, BadInput = 1, WrongCall = 2, Interrupted = 130 };

class UsageError : public Error {
public:
    using Error::Error;
};

class Call;

struct Command {
    QString name;
    /// Such as "SOURCE...", "REFERENCE ESTIMATE" or "IN [MORE]"; the count of arguments is checked against it.
    QString arguments;
    QString summary;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Call&);
};

/// One use of a command. Whatever finds the call wrong throws UsageError.
class Call {
public:
    Call(const Command& command, const QStringList& words);

    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool has(const char* option) const;
    /// Empty when the option is absent.
    QString text(const char* option) const;
    std::optional<double> number(const char* option, double lowest, double highest) const;
    std::optional<int> count(const char* option, int lowest = 1) const;
    /// The index of the option's value among the choices.
    std::optional<int> choice(const char* option, const QStringList& choices) const;
    QString help() const;

    /// To the file of -o, or to standard output.
    void write(const QByteArray& result) const;
    void write(const QJsonObject& result) const;
    /// To standard output, whatever -o says.
    static void print(const QByteArray& result);
    static void print(const QJsonObject& result);
    /// Refuses to replace a file that the call reads.
    void writeTo(const QString& path, const QByteArray& result) const;

private:
    QString m_name;
    QCommandLineParser m_parser;
};

void printError(const QString& message);
/// In parallel. A file that fails is named, and does not stop the others.
ExitStatus forEachFile(const QStringList& paths, const std::function<void(const QString&)>& work);

/// Shown on standard error when that is a terminal.
Progress terminalProgress(const QString& task);
/// From now on, Ctrl+C cancels through Progress instead of ending the process, so that work can be saved.
void cancelOnInterrupt();

} // namespace chordline::cli
