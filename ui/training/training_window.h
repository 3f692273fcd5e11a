#pragma once

#include "core/training/retraining.h"
#include "ui/support/plot_view.h"
#include "ui/training/recipe_form.h"
#include "ui/workbench.h"

#include <QDialog>
#include <QElapsedTimer>

class QProgressBar;
class QPushButton;
class QTableWidget;

namespace chordline::ui {

/// Trains beside the main window, and shows the new model against the current one before it is adopted.
/// Closing it only hides it, so that training goes on and its result is not lost.
class TrainingWindow : public QDialog {
    Q_OBJECT

public:
    TrainingWindow(Workbench& bench, QWidget* parent);

    void offer(const Corpus& songs);
    bool isBusy() const { return m_job.isRunning(); }

private:
    void start();
    void showProgress();
    void showResult(const Retraining& result);
    void keep(bool adopts);

    Workbench& m_bench;
    Job m_job;
    RecipeForm* m_form;
    PlotView* m_plot;
    QTableWidget* m_songs;
    QProgressBar* m_progress;
    QLabel* m_state;
    QLineEdit* m_name;
    QPushButton* m_start = nullptr;
    QList<QWidget*> m_keeping;
    QElapsedTimer m_clock;
    std::shared_ptr<Mailbox<QPointF>> m_curve;
    std::optional<Model> m_model;
    QString m_scores;
};

} // namespace chordline::ui
