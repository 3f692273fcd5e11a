#pragma once

#include "ui/panels/evidence_view.h"
#include "ui/support/plot_view.h"
#include "ui/workbench.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace chordline::ui {

/// The scores of the compared lanes, and why they differ at the cursor.
class ComparePanel : public QFrame {
    Q_OBJECT

public:
    explicit ComparePanel(Workbench& bench);

    /// The selected difference, with the reference's chord (0) or the estimate's (1) sounding over it.
    void hear(int side);

private:
    void showScores();
    void showDifference();
    Plot probabilityPlot(const Hearing& hearing) const;

    Workbench& m_bench;
    QLabel* m_title;
    QLabel* m_scores;
    QLabel* m_note;
    std::array<QToolButton*, 2> m_hear{};
    EvidenceView* m_evidence;
    PlotView* m_probabilities;
    TimeRange m_range;
    std::array<Chord, 2> m_chords;
};

} // namespace chordline::ui
