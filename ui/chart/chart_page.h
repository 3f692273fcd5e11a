#pragma once

#include "ui/chart/practice.h"
#include "ui/support/action_table.h"

#include <QWidget>

namespace chordline::ui {

class ChartSheet;

/// The musician's view: the chart, its controls, the next chords and the harmony.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    explicit ChartPage(Workbench& bench);
    /// The controls show actions, so they are made once those exist.
    void build(const ActionTable& actions);

    Practice& practice() { return *m_practice; }
    ChartSheet& sheet() { return *m_sheet; }

private:
    QWidget* buildControls(const ActionTable& actions);

    Workbench& m_bench;
    Practice* m_practice;
    ChartSheet* m_sheet;
};

} // namespace chordline::ui
