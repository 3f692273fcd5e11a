#pragma once

#include "core/reports/error_summary.h"
#include "ui/document/corpus_document.h"
#include "ui/support/plot_view.h"

#include <QSplitter>

class QLabel;
class QListWidget;
class QTableWidget;
class QTabWidget;

namespace chordline::ui {

/// The errors of a whole corpus as tables and plots. A cell lists its passages, and a passage leads to its song.
class ErrorBrowser : public QSplitter {
    Q_OBJECT

public:
    explicit ErrorBrowser(const CorpusDocument& corpus);

    bool isBusy() const { return m_job.isRunning(); }

signals:
    void passageChosen(int song, chordline::TimeRange range);

private:
    void refresh();
    void fill(QTableWidget& grid, const ErrorTable& table);
    void listPassages(const ErrorTable& table, int row, int column);

    const CorpusDocument& m_corpus;
    Job m_job;
    QTabWidget* m_tabs;
    QList<QTableWidget*> m_grids;
    QList<ErrorTable> m_tables;
    PlotView* m_boundaries;
    PlotView* m_scatter;
    QLabel* m_verdict;
    std::vector<int> m_scattered;
    QLabel* m_passagesTitle;
    QListWidget* m_passages;
    std::vector<std::pair<int, Overlap>> m_listed;
};

} // namespace chordline::ui
