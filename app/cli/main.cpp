#include "app/cli/commands.h"
#include "core/support/modules.h"
#include "core/support/translations.h"

#include <QCoreApplication>

#include <cstdio>

namespace chordline::cli {
namespace {

ExitStatus print(const QString& text) {
    std::fputs(qUtf8Printable(text), stdout);
    return Done;
}

QString overview(const QList<Command>& commands) {
    QString text = Text::tr("Usage: chordline-cli COMMAND [options] ARGUMENTS") + u"\n\n"_qs;
    for (const Command& command : commands)
        text += u"  "_qs + command.name.leftJustified(13) + command.summary + u'\n';
    return text + u'\n' + Text::tr("chordline-cli COMMAND --help lists a command's options.") + u'\n';
}

ExitStatus dispatch(const QStringList& words) {
    const QList<Command> commands{recogniseCommand(), beatsCommand(),     analyseCommand(),    featuresCommand(),
                                  convertCommand(),   chartCommand(),     searchCommand(),     alignCommand(),
                                  scoreCommand(),     evaluateCommand(),  corpusCommand(),     trainCommand(),
                                  ngramCommand(),     reproduceCommand(), mirexTrainCommand(), mirexTestCommand()};
    const QString name = words.value(0);
    if (name == u"--help" || name == u"-h" || name == u"help")
        return print(overview(commands));
    if (name == u"--version")
        return print(QStringLiteral("chordline-cli " CHORDLINE_VERSION "\n"));
    for (const Command& command : commands) {
        if (command.name != name)
            continue;
        const Call call(command, words);
        return call.has("help") ? print(call.help()) : command.run(call);
    }
    const QString problem =
        name.isEmpty() ? Text::tr("a command is missing") : Text::tr("“%1” is not a command").arg(name);
    throw UsageError(problem + u"\n\n"_qs + overview(commands).trimmed());
}

QCoreApplication* makeApplication(int& argc, char** argv) {
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word);
    if (!words.contains(u"chart") || !asksForPdf(words))
        return new QCoreApplication(argc, argv);
    return reinterpret_cast<QCoreApplication* (*)(int&, char**)>(
        moduleFunction(u"chordline-drawing"_qs, "chordlineOffscreenApplication"))(argc, argv);
}

/// The command's name comes first, even where --threads was typed before it.
QStringList wordsOfCall() {
    QStringList words = QCoreApplication::arguments().mid(1);
    const int leading = words.value(0) == u"--threads" ? 2 : (words.value(0).startsWith(u"--threads=") ? 1 : 0);
    if (words.size() > leading)
        words.move(leading, 0);
    return words;
}

} // namespace
} // namespace chordline::cli

int main(int argc, char** argv) {
    using namespace chordline;
    std::unique_ptr<QCoreApplication> application;
    try {
        application.reset(cli::makeApplication(argc, argv));
        installTranslations();
        return cli::dispatch(cli::wordsOfCall());
    } catch (const cli::UsageError& error) {
        cli::printError(error.message());
        return cli::WrongCall;
    } catch (const Cancelled&) {
        cli::printError(Text::tr("stopped; the same command resumes a network's training"));
        return cli::Interrupted;
    } catch (const std::exception& error) {
        cli::printError(QString::fromUtf8(error.what()));
        return cli::BadInput;
    }
}
