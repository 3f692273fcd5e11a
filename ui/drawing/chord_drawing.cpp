#include "ui/drawing/chord_drawing.h"

#include <QFontMetricsF>

namespace chordline::ui {
namespace {

struct Piece {
    QString text;
    QFont font;
    double rise;
};

std::array<Piece, 3> piecesOf(const ChordSymbol& symbol, double pixels) {
    return {{{symbol.base, chartFont(pixels, QFont::DemiBold), 0},
             {symbol.raised, chartFont(0.62 * pixels, QFont::DemiBold), 0.32 * pixels},
             {symbol.bass, chartFont(0.76 * pixels, QFont::Medium), -0.06 * pixels}}};
}

void drawFretboard(QPainter& painter, const QRectF& box, const Fingering& fingering, bool leftHanded,
                   const Inks& inks) {
    constexpr int fretsShown = 4;
    const auto strings = int(fingering.places.size());
    const double fretHeight = box.height() / (fretsShown + 0.9);
    const double spacing = std::min(box.width() / (strings + 2), 0.8 * fretHeight);
    const double radius = 0.4 * spacing;
    const double top = box.top() + 0.8 * fretHeight;
    const auto xOf = [&](double string) {
        return box.center().x() + (string - (strings - 1) / 2.0) * (leftHanded ? -spacing : spacing);
    };
    const int first = fingering.firstFretShown();
    const auto yOf = [&](int fret) { return top + (fret - first + 0.5) * fretHeight; };

    painter.setPen(QPen(inks.dim, 0.09 * spacing));
    for (int string = 0; string < strings; ++string)
        painter.drawLine(QLineF(xOf(string), top, xOf(string), top + fretsShown * fretHeight));
    for (int fret = 0; fret <= fretsShown; ++fret)
        painter.drawLine(QLineF(xOf(0), top + fret * fretHeight, xOf(strings - 1), top + fret * fretHeight));
    painter.setPen(QPen(inks.text, 0.3 * spacing, Qt::SolidLine, Qt::FlatCap));
    painter.setFont(chartFont(0.85 * fretHeight, QFont::Medium));
    if (first == 1)
        painter.drawLine(QLineF(xOf(0), top, xOf(strings - 1), top));
    else
        painter.drawText(QPointF(std::max(xOf(0), xOf(strings - 1)) + 1.4 * radius, yOf(first) + 0.3 * fretHeight),
                         QString::number(first));

    for (int string = 0; string < strings; ++string) {
        const int fret = fingering.places[string];
        const QPointF above(xOf(string), top - 0.48 * fretHeight);
        const double size = 0.7 * radius;
        painter.setPen(QPen(inks.text, 0.11 * spacing));
        painter.setBrush(fret > 0 ? QBrush(inks.text) : QBrush());
        if (fret == Fingering::muted) {
            painter.drawLine(above - QPointF(size, size), above + QPointF(size, size));
            painter.drawLine(above - QPointF(size, -size), above + QPointF(size, -size));
        } else {
            painter.drawEllipse(fret == 0 ? above : QPointF(xOf(string), yOf(fret)), fret == 0 ? size : 0.9 * radius,
                                fret == 0 ? size : 0.9 * radius);
        }
    }
    if (fingering.barreFrom) {
        const int fret = fingering.places[*fingering.barreFrom];
        painter.setPen(QPen(inks.text, 2 * radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(
            QLineF(xOf(*fingering.barreFrom), yOf(fret), xOf(double(fingering.places.lastIndexOf(fret))), yOf(fret)));
    }
}

} // namespace

QFont chartFont(double pixels, QFont::Weight weight) {
    QFont font(QStringList{u"Inter"_qs, u"DejaVu Sans"_qs});
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    // Unhinted, text is as wide on paper as on the screen where it was measured.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double symbolWidth(const ChordSymbol& symbol, double pixels) {
    double width = 0;
    for (const Piece& piece : piecesOf(symbol, pixels))
        width += QFontMetricsF(piece.font).horizontalAdvance(piece.text);
    return width;
}

void drawSymbol(QPainter& painter, QPointF baseline, const ChordSymbol& symbol, double pixels) {
    for (const Piece& piece : piecesOf(symbol, pixels)) {
        painter.setFont(piece.font);
        painter.drawText(baseline - QPointF(0, piece.rise), piece.text);
        baseline.rx() += QFontMetricsF(piece.font).horizontalAdvance(piece.text);
    }
}

void drawCentredSymbol(QPainter& painter, const QRectF& box, const ChordSymbol& symbol) {
    const double pixels = box.height() * std::min(1.0, box.width() / std::max(1.0, symbolWidth(symbol, box.height())));
    drawSymbol(painter, box.center() + QPointF(-symbolWidth(symbol, pixels) / 2, 0.36 * pixels), symbol, pixels);
}

void drawKeyboard(QPainter& painter, const QRectF& box, const QList<int>& keys, const Inks& inks) {
    constexpr PitchSet blackKeys = 0b010101001010;
    const QColor ebony(0x16181c);
    const double width = box.width() / 14;
    for (const bool black : {false, true}) {
        int whites = 0;
        for (int key = 0; key < 24; ++key) {
            const double left = box.left() + whites * width;
            whites += contains(blackKeys, key) ? 0 : 1;
            if (contains(blackKeys, key) != black)
                continue;
            const QRectF shape = black ? QRectF(left - 0.32 * width, box.top(), 0.64 * width, 0.6 * box.height())
                                       : QRectF(left, box.top(), width, box.height());
            painter.setPen(QPen(inks.dim, 0.7));
            painter.setBrush(keys.contains(key) ? QColor(0x7db9ff) : (black ? ebony : QColor(0xf6f7f9)));
            painter.drawRoundedRect(shape, 0.1 * width, 0.1 * width);
            painter.setPen(Qt::NoPen);
            painter.setBrush(ebony);
            if (keys.contains(key))
                painter.drawEllipse(QPointF(shape.center().x(), shape.bottom() - 0.45 * width), 0.19 * width,
                                    0.19 * width);
        }
    }
}

void drawDiagram(QPainter& painter, const QRectF& box, const std::optional<Fingering>& fingering,
                 const ChartOptions& options, const Inks& inks) {
    if (!fingering)
        return;
    painter.save();
    if (Instrument::withId(options.instrument).isFretted())
        drawFretboard(painter, box, *fingering, options.leftHanded, inks);
    else
        drawKeyboard(
            painter,
            {box.topLeft() + QPointF(5, 4), QSizeF(box.width() - 10, std::min(box.height() - 6, 0.36 * box.width()))},
            fingering->places, inks);
    painter.restore();
}

} // namespace chordline::ui
