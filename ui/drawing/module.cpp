// What the command line calls when it loads this library to write a PDF.

#include "ui/drawing/chart_layout.h"

#include <QGuiApplication>

extern "C" Q_DECL_EXPORT QCoreApplication* chordlineOffscreenApplication(int& argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return new QGuiApplication(argc, argv);
}

extern "C" Q_DECL_EXPORT void chordlineChartPdf(const chordline::Chart& chart, QByteArray& bytes) {
    bytes = chordline::ui::chartPdf(chart);
}
