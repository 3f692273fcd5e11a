#pragma once

#include "ui/corpus/corpus_commands.h"
#include "ui/menus/menus.h"

class QStackedWidget;

namespace chordline::ui {

class ChartPage;
class ComparePanel;
class CorpusView;
class StatusLine;
class TrainingWindow;

/// Wires the views, the menus and the workbench together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Workbench& bench() { return m_bench; }
    FileCommands& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* buildMenus();
    QWidget* buildTimelinePage();
    QWidget* buildViewSwitch();
    void showView();
    void connectViews();
    void showFileState();

    Workbench m_bench;
    ActionTable m_actions;
    NoticeBar* m_notices;
    FileCommands m_files;
    TimelineView* m_timeline;
    Inspector* m_inspector;
    LaneTable* m_table;
    ComparePanel* m_comparePanel;
    CorpusCommands m_corpusCommands;
    CorpusView* m_corpusView;
    TrainingWindow* m_training;
    ChartPage* m_chartPage;
    QWidget* m_transport = nullptr;
    StatusLine* m_status;
    QStackedWidget* m_pages;
};

} // namespace chordline::ui
