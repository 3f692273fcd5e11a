#include "app/cli/call.h"

#include "core/formats/text_fields.h"
#include "core/support/files.h"
#include "core/support/parallel.h"

#include <QJsonDocument>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <unistd.h>

namespace chordline::cli {
namespace {

std::atomic<bool> interrupted = false;

bool showsProgress() {
    static const bool terminal = isatty(fileno(stderr)) != 0;
    return terminal;
}

void clearProgress() {
    if (showsProgress())
        std::fputs("\r\033[K", stderr);
}

} // namespace

Call::Call(const Command& command, const QStringList& words) : m_name(command.name) {
    m_parser.setApplicationDescription(command.summary);
    m_parser.addPositionalArgument({}, {}, command.arguments);
    m_parser.addOptions(command.options);
    m_parser.addOptions({{{u"o"_qs, u"output"_qs}, Text::tr("Write the result to this file."), u"FILE"_qs},
                         {u"threads"_qs, Text::tr("Use at most this many threads."), u"N"_qs},
                         {{u"h"_qs, u"help"_qs}, Text::tr("Show this help.")}});
    if (!m_parser.parse(words))
        throw UsageError(m_parser.errorText());
    const qsizetype needed = command.arguments.count(u' ') + 1;
    const qsizetype given = arguments().size();
    if (!has("help") &&
        (given < needed - command.arguments.count(u'[') || (given > needed && !command.arguments.endsWith(u"..."))))
        throw UsageError(Text::tr("%1 takes %2").arg(command.name, command.arguments));
    if (const auto threads = count("threads"))
        setThreadCount(std::min(*threads, 1024));
}

QString Call::help() const {
    const QString program = QCoreApplication::arguments().first();
    QString text = m_parser.helpText();
    return text.replace(text.indexOf(program), program.size(), u"chordline-cli "_qs + m_name);
}

bool Call::has(const char* option) const {
    return m_parser.optionNames().contains(QLatin1String(option)) ||
           ((option == std::string_view("help") || option == std::string_view("output")) &&
            m_parser.isSet(QLatin1String(option)));
}

QString Call::text(const char* option) const {
    return has(option) ? m_parser.value(QLatin1String(option)) : QString();
}

std::optional<double> Call::number(const char* option, double lowest, double highest) const {
    const auto value = parseNumber(text(option));
    if (has(option) && (!value || *value < lowest || *value > highest))
        throw UsageError(
            Text::tr("--%1 takes a number from %2 to %3").arg(QLatin1String(option)).arg(lowest).arg(highest));
    return value;
}

std::optional<int> Call::count(const char* option, int lowest) const {
    if (!has(option))
        return std::nullopt;
    bool valid = false;
    const int value = text(option).toInt(&valid);
    if (!valid || value < lowest)
        throw UsageError(Text::tr("--%1 takes a whole number of at least %2").arg(QLatin1String(option)).arg(lowest));
    return value;
}

std::optional<int> Call::choice(const char* option, const QStringList& choices) const {
    if (!has(option))
        return std::nullopt;
    if (!choices.contains(text(option)))
        throw UsageError(Text::tr("--%1 takes one of: %2").arg(QLatin1String(option), choices.join(u", ")));
    return int(choices.indexOf(text(option)));
}

void Call::write(const QByteArray& result) const {
    if (has("output"))
        writeTo(text("output"), result);
    else
        print(result);
}

void Call::print(const QJsonObject& result) {
    print(QJsonDocument(result).toJson());
}

void Call::print(const QByteArray& result) {
    clearProgress();
    if (std::fwrite(result.data(), 1, result.size(), stdout) != std::size_t(result.size()) || std::fflush(stdout) != 0)
        throw Error(Text::tr("the result could not be written to standard output"));
}

void Call::write(const QJsonObject& result) const {
    write(QJsonDocument(result).toJson());
}

void Call::writeTo(const QString& path, const QByteArray& result) const {
    const QStringList inputs =
        arguments() + QStringList{text("fixed"), text("model"), text("from"), text("language"), text("lyrics")};
    for (const QString& input : inputs)
        if (isSameFile(path, input))
            throw Error(path, Text::tr("it is one of the inputs, so it is not replaced"));
    clearProgress();
    writeFile(path, result);
}

void printError(const QString& message) {
    clearProgress();
    std::fprintf(stderr, "chordline-cli: %s\n", qUtf8Printable(message));
}

ExitStatus forEachFile(const QStringList& paths, const std::function<void(const QString&)>& work) {
    std::atomic<ExitStatus> status = Done;
    const auto attempt = [&](int index) {
        try {
            work(paths[index]);
        } catch (const Error& error) {
            printError(error.message());
            status = BadInput;
        }
    };
    parallelFor(int(paths.size()), attempt, terminalProgress(Text::tr("Analysing")));
    return status;
}

Progress terminalProgress(const QString& task) {
    return Progress([task, shown = std::make_shared<std::atomic<int>>(0)](double fraction) {
        const auto percent = int(100 * fraction);
        if (showsProgress() && percent > *shown && shown->exchange(percent) != percent)
            std::fprintf(stderr, "\r\033[K%s %d%%", qUtf8Printable(task), percent);
        return !interrupted;
    });
}

void cancelOnInterrupt() {
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int /*number*/) { interrupted = true; });
}

} // namespace chordline::cli
