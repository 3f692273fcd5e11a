// What the command line calls when it loads this library to write a PDF.

#include "ui/drawing/chart_layout.h"

#include <QGuiApplication>
#include <QLoggingCategory>

extern "C" Q_DECL_EXPORT QCoreApplication* chordlineOffscreenApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Without a desktop Qt warns of what a desktop would have set, which is no concern of a script.
    QLoggingCategory::setFilterRules(u"default.warning=false"_qs);
    return new QGuiApplication(argc, argv);
}

extern "C" Q_DECL_EXPORT void chordlineChartPdf(const chordline::Chart& chart, QByteArray& bytes) {
    bytes = chordline::ui::chartPdf(chart);
}
