#pragma once

class QWidget;

namespace chordline::ui {

/// Shows the built-in copy of the manual in a window of its own.
void showManual(QWidget* parent);

} // namespace chordline::ui
