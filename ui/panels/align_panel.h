#pragma once

#include "ui/support/plot_view.h"
#include "ui/workbench.h"

#include <QFrame>

class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace chordline::ui {

/// Offset, speed and key of the lane being aligned, with each change's distance from its beat.
class AlignPanel : public QFrame {
    Q_OBJECT

public:
    explicit AlignPanel(Workbench& bench);

private:
    void takeFields();
    void refresh();
    Plot driftPlot(const Lane& lane) const;

    Workbench& m_bench;
    QDoubleSpinBox* m_offset;
    QDoubleSpinBox* m_speed;
    QSpinBox* m_semitones;
    QLabel* m_state;
    PlotView* m_plot;
    QString m_verdict;
};

} // namespace chordline::ui
