#include "core/support/translations.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Chordline"_qs);
    QApplication::setApplicationName(u"Chordline"_qs);
    QApplication::setApplicationVersion(QStringLiteral(CHORDLINE_VERSION));
    QApplication::setDesktopFileName(u"org.chordline.Chordline"_qs);
    const QString locale = chordline::ui::Preferences().locale();
    chordline::installTranslations(locale.isEmpty() ? QLocale() : QLocale(locale));

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"FILE"_qs,
        QApplication::translate("main", "A recording, feature file or project, and label files to show on it."),
        u"[FILE...]"_qs);
    parser.process(application);

    chordline::ui::MainWindow window;
    window.files().open(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
