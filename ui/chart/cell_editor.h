#pragma once

#include "ui/chart/practice.h"

#include <QLineEdit>

namespace chordline::ui {

/// Corrects a chord in its place on the chart. It reads the name as it is written there, under any capo or
/// transposition.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    CellEditor(Workbench& bench, const Practice& practice, QWidget* parent);

    void begin(const Cell& cell, QRect box, const QString& letters);
    /// Keeps what was typed, if it is a chord.
    void finish();

signals:
    void left();
    void movedOn(double time);

protected:
    bool event(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    bool commit();
    void end();

    Workbench& m_bench;
    const Practice& m_practice;
    Cell m_cell;
};

} // namespace chordline::ui
