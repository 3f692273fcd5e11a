#include "ui/shell/main_window.h"

#include "core/support/file_kinds.h"
#include "ui/chart/cell_editor.h"
#include "ui/chart/chart_page.h"
#include "ui/chart/chart_sheet.h"
#include "ui/chart/progression_search.h"
#include "ui/panels/align_panel.h"
#include "ui/shell/advice.h"
#include "ui/shell/status_line.h"
#include "ui/shell/transport_bar.h"
#include "ui/shell/welcome_page.h"
#include "ui/support/theme.h"
#include "ui/support/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>

namespace chordline::ui {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

/// The theme has to be in place before any widget is made.
NoticeBar* themedNoticeBar(const Preferences& preferences) {
    applyTheme(preferences.appearance());
    return new NoticeBar;
}

} // namespace

MainWindow::MainWindow()
    : m_notices(themedNoticeBar(m_bench.preferences)), m_files(m_bench, *m_notices, this),
      m_timeline(new TimelineView(m_bench, m_actions)), m_inspector(new Inspector(m_bench, m_actions)),
      m_table(new LaneTable(m_bench)), m_comparePanel(new ComparePanel(m_bench)),
      m_corpusCommands(m_bench, m_files, *m_notices, this), m_corpusView(new CorpusView(m_bench, m_corpusCommands)),
      m_training(new TrainingWindow(m_bench, this)), m_chartPage(new ChartPage(m_bench)),
      m_status(new StatusLine(m_bench)), m_pages(new QStackedWidget) {
    setWindowIcon(QIcon(u":/icons/chordline.svg"_qs));
    setAcceptDrops(true);
    setStatusBar(m_status);
    m_pages->addWidget(new WelcomePage(m_bench.shelf, m_files));
    m_transport = new TransportBar(m_bench, m_actions, buildMenus());
    m_corpusView->build(m_actions);
    m_chartPage->build(m_actions);
    menuBar()->setCornerWidget(buildViewSwitch());
    for (QWidget* page : std::initializer_list<QWidget*>{buildTimelinePage(), m_chartPage, m_corpusView})
        m_pages->addWidget(page);
    setCentralWidget(new QFrame);
    setRole(centralWidget(), "page");
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_transport);
    layout->addWidget(m_pages, 1);

    connectViews();
    offerAdvice(m_bench, *m_notices);
    m_bench.views.show(m_bench.preferences.startsInChart() ? View::Chart : View::Timeline);
    showFileState();
    if (!restoreGeometry(m_bench.preferences.geometry()))
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() * 0.95));
    m_files.offerRecovery();
}

MainWindow::~MainWindow() {
    // The views refer to the workbench, so they have to go first.
    emit m_files.aboutToStore();
    m_bench.preferences.geometry.set(saveGeometry());
    for (QObject* source : std::initializer_list<QObject*>{&m_bench.document.undoStack(), &m_bench.document,
                                                           &m_bench.cursor, &m_bench.player, &m_bench.corpus.job()})
        source->disconnect(&m_actions);
    delete takeCentralWidget();
    delete m_training;
    delete findChild<ProgressionSearch*>();
    delete m_status;
}

QMenu* MainWindow::buildMenus() {
    m_actions.setTargets(this, m_timeline);
    const MenuContext context{this,     m_bench,         m_actions,        m_files,       *m_timeline, *m_inspector,
                              *m_table, *m_comparePanel, m_corpusCommands, *m_corpusView, *m_training, *m_chartPage};
    fillFileMenu(menuBar()->addMenu(tr("&File")), context);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), context);
    fillChordMenu(menuBar()->addMenu(tr("&Chord")), context);
    fillLaneMenu(menuBar()->addMenu(tr("&Lane")), context);
    QMenu* gridMenu = menuBar()->addMenu(tr("&Beats"));
    fillGridMenu(gridMenu, context);
    fillGoMenu(menuBar()->addMenu(tr("&Go")), context);
    fillViewMenu(menuBar()->addMenu(tr("&View")), context);
    fillPlaybackMenu(menuBar()->addMenu(tr("&Playback")), context);
    fillChartMenu(menuBar()->addMenu(tr("Char&t")), context);
    fillAnalysisMenu(menuBar()->addMenu(tr("&Analysis")), context);
    fillCompareMenu(menuBar()->addMenu(tr("Co&mpare")), context);
    fillCorpusMenu(menuBar()->addMenu(tr("Co&rpus")), context);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), context);
    return gridMenu;
}

QWidget* MainWindow::buildViewSwitch() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(0);
    for (const char* id : {"timelineView", "chartView", "corpusView"})
        row->addWidget(actionButton(m_actions[id], "view"));
    return buttons;
}

QWidget* MainWindow::buildTimelinePage() {
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_timeline);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusProxy(m_timeline);
    connect(m_timeline, &TimelineView::currentRowAt, scroller,
            [scroller](int y) { scroller->ensureVisible(0, y, 0, 40); });
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(scroller);
    splitter->addWidget(m_table);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({460, 220});
    keepLayout(*splitter, u"table"_qs);
    const auto showTable = [this] { m_table->setVisible(m_bench.preferences.showsTable()); };
    connect(&m_bench.preferences, &Preferences::changed, m_table, showTable);
    showTable();

    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 12, 12, 12);
    side->addWidget(m_inspector);
    auto* panels = new QVBoxLayout;
    panels->setContentsMargins(12, 0, 12, 0);
    for (QWidget* panel : std::initializer_list<QWidget*>{m_comparePanel, new AlignPanel(m_bench)}) {
        panel->setMaximumHeight(196);
        panels->addWidget(panel);
    }
    auto* main = new QVBoxLayout;
    main->setContentsMargins(0, 0, 0, 12);
    main->setSpacing(0);
    main->addWidget(splitter, 1);
    main->addLayout(panels);
    auto* page = new QWidget;
    auto* body = new QHBoxLayout(page);
    body->setContentsMargins({});
    body->setSpacing(0);
    body->addLayout(main, 1);
    body->addLayout(side);
    page->setFocusProxy(m_timeline);
    return page;
}

void MainWindow::connectViews() {
    ChordEntry& entry = m_inspector->entry();
    connect(m_timeline, &TimelineView::typed, &entry, &ChordEntry::begin);
    connect(&entry, &ChordEntry::draftChanged, m_timeline, [this, &entry] {
        m_timeline->showDraft(entry.draft());
        m_status->setTyping(entry.draft().has_value());
    });
    connect(m_inspector, &Inspector::left, m_timeline, qOverload<>(&QWidget::setFocus));
    connect(&m_files, &FileCommands::aboutToStore, &entry, &ChordEntry::finish);
    connect(&m_files, &FileCommands::aboutToStore, &m_chartPage->sheet().editor(), &CellEditor::finish);
    connect(&m_chartPage->practice(), &Practice::changed, &m_actions, &ActionTable::refresh);
    connect(&m_files, &FileCommands::said, m_status, &StatusLine::say);
    connect(&m_bench.editor, &ChordEditor::said, m_status, &StatusLine::say);
    connect(&m_bench.player, &Player::refused, m_notices,
            [this](const QString& reason) { m_notices->post(u"sound"_qs, reason); });
    connect(&m_bench.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    connect(&m_bench.document, &Document::replaced, this, [this] {
        showFileState();
        m_bench.views.show(m_bench.document.isOpen() && m_bench.views.current() == View::Corpus
                               ? View::Timeline
                               : m_bench.views.current());
    });
    connect(&m_bench.views, &Views::changed, this, [this] {
        showView();
        m_pages->currentWidget()->setFocus();
        if (const View view = m_bench.views.current();
            view != View::Corpus && m_bench.preferences.startsInChart() != (view == View::Chart))
            m_bench.preferences.startsInChart.set(view == View::Chart);
    });
    connect(&m_bench.corpus, &CorpusDocument::reset, &m_actions, &ActionTable::refresh);
    connect(&m_bench.corpus.job(), &Job::changed, &m_actions, &ActionTable::refresh);
    connect(&m_bench.preferences, &Preferences::changed, this,
            [this] { applyTheme(m_bench.preferences.appearance()); });
    connect(&m_bench.cursor, &Cursor::targetChanged, &m_actions, &ActionTable::refresh);
    connect(&m_bench.player, &Player::changed, &m_actions, &ActionTable::refresh);
    connect(&m_bench.learner, &Learner::changesChanged, &m_actions, &ActionTable::refresh);
}

void MainWindow::showFileState() {
    const Document& document = m_bench.document;
    const QString name = sourceName(document.filePath().isEmpty() ? document.project().source : document.filePath());
    setWindowTitle(document.isOpen() ? name + u"[*] – Chordline"_qs : u"Chordline[*]"_qs);
    setWindowModified(document.isModified());
    showView();
}

void MainWindow::showView() {
    const View view = m_bench.views.current();
    m_pages->setCurrentIndex(m_bench.document.isOpen() || view == View::Corpus ? 1 + int(view) : 0);
    m_transport->setVisible(m_bench.document.isOpen() && view != View::Corpus);
    m_actions.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_corpusCommands.mayLeave() && m_files.mayLeave());
    if (!event->isAccepted())
        return;
    m_training->hide();
    m_bench.recovery.clear();
    m_bench.loader.job().cancel();
    m_bench.document.reset({}, {}, {});
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that the files came from is not kept waiting by a question.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { m_files.open(paths); });
}

} // namespace chordline::ui
