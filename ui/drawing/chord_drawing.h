#pragma once

#include "core/chart/chart.h"

#include <QPainter>

namespace chordline::ui {

/// Black on white, unless a theme says otherwise.
struct Inks {
    QColor text = Qt::black;
    QColor dim = QColor(0x606060);
    QColor paper = Qt::white;
    QColor accent = QColor(0x1f6fd0);
};

QFont chartFont(double pixels, QFont::Weight weight = QFont::Normal);

double symbolWidth(const ChordSymbol& symbol, double pixels);
void drawSymbol(QPainter& painter, QPointF baseline, const ChordSymbol& symbol, double pixels);
/// As large as fits, up to the height of the box.
void drawCentredSymbol(QPainter& painter, const QRectF& box, const ChordSymbol& symbol);

/// Two octaves, with these keys marked.
void drawKeyboard(QPainter& painter, const QRectF& box, const QList<int>& keys, const Inks& inks);

/// The chart's fingering for a chord: a fretboard or a keyboard.
void drawDiagram(QPainter& painter, const QRectF& box, const std::optional<Fingering>& fingering,
                 const ChartOptions& options, const Inks& inks);

} // namespace chordline::ui
