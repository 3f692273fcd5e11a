#pragma once

class QWidget;

namespace chordline::ui {

class Practice;

/// The song's chords on a circle of fifths, over a list of what is notable. A click goes to the next place.
QWidget* makeHarmonyPanel(Practice& practice);

} // namespace chordline::ui
