#pragma once

#include "core/harmony/chord.h"

#include <QWidget>

namespace chordline::ui {

/// A chord's notes on two octaves of a piano, stacked up from its bass.
class KeyboardView : public QWidget {
    Q_OBJECT

public:
    KeyboardView();

    void setChord(const Chord& chord);
    /// In semitones above the lowest C.
    const QList<int>& litKeys() const { return m_lit; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<int> m_lit;
};

} // namespace chordline::ui
