#pragma once

#include "core/evaluation/differences.h"
#include "core/harmony/chord.h"
#include "ui/document/preferences.h"
#include "ui/drawing/chord_drawing.h"

#include <QColor>
#include <QFont>

namespace chordline::ui {

struct Theme {
    bool dark;
    QColor background;
    QColor panel;
    QColor raised;
    QColor line;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor warning;

    /// The hue turns far enough with each fifth to tell the chords of one key apart; minor chords are deeper.
    QColor chordColour(const Chord& chord) const;
    QColor sectionColour(const QString& name) const;
    Inks inks() const { return {text, dimText, background, accent}; }
    /// From quiet to loud.
    std::array<QRgb, 64> heatShades() const;
};

const Theme& theme();
/// Sets the application's style, palette and font.
void applyTheme(Appearance appearance);

QColor errorColour(ErrorKind kind);
QColor withAlpha(QColor colour, double alpha);
/// The application's font at another size.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);

} // namespace chordline::ui
