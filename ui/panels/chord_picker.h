#pragma once

#include "ui/panels/keyboard_view.h"
#include "ui/workbench.h"

#include <QDialog>

class QButtonGroup;
class QLabel;

namespace chordline::ui {

/// Builds a chord from a root, a quality, added or omitted notes, and a bass.
class ChordPicker : public QDialog {
    Q_OBJECT

public:
    ChordPicker(Workbench& bench, QWidget* parent);

private:
    Chord chord() const;
    void refresh();

    Workbench& m_bench;
    TimeRange m_target;
    QButtonGroup* m_roots = nullptr;
    QButtonGroup* m_qualities = nullptr;
    QButtonGroup* m_changes = nullptr;
    QButtonGroup* m_basses = nullptr;
    QLabel* m_reading;
    KeyboardView* m_keyboard;
};

} // namespace chordline::ui
