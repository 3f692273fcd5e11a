#include "ui/shell/main_window.h"

#include "core/formats/file_kinds.h"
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
      m_table(new LaneTable(m_bench)), m_status(new StatusLine(m_bench)), m_pages(new QStackedWidget) {
    setWindowIcon(QIcon(u":/icons/chordline.svg"_qs));
    setAcceptDrops(true);
    setStatusBar(m_status);
    m_pages->addWidget(new WelcomePage(m_bench.preferences, m_files));
    m_pages->addWidget(buildSongPage(buildMenus()));
    setCentralWidget(new QFrame);
    setRole(centralWidget(), "page");
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);

    connectViews();
    showFileState();
    if (!restoreGeometry(m_bench.preferences.geometry()))
        resize(QSize(1360, 800).boundedTo(screen()->availableSize() * 0.95));
    m_files.offerRecovery();
}

MainWindow::~MainWindow() {
    // The views refer to the workbench, so they have to go first.
    m_inspector->entry().finish();
    m_bench.preferences.geometry.set(saveGeometry());
    for (QObject* source : std::initializer_list<QObject*>{&m_bench.document.undoStack(), &m_bench.document,
                                                           &m_bench.cursor, &m_bench.player})
        source->disconnect(&m_actions);
    delete takeCentralWidget();
    delete m_status;
}

QMenu* MainWindow::buildMenus() {
    m_actions.setTargets(this, m_timeline);
    const MenuContext context{this, m_bench, m_actions, m_files, *m_timeline, *m_inspector, *m_table};
    fillFileMenu(menuBar()->addMenu(tr("&File")), context);
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), context);
    fillChordMenu(menuBar()->addMenu(tr("&Chord")), context);
    fillLaneMenu(menuBar()->addMenu(tr("&Lane")), context);
    QMenu* gridMenu = menuBar()->addMenu(tr("&Beats"));
    fillGridMenu(gridMenu, context);
    fillGoMenu(menuBar()->addMenu(tr("&Go")), context);
    fillViewMenu(menuBar()->addMenu(tr("&View")), context);
    fillPlaybackMenu(menuBar()->addMenu(tr("&Playback")), context);
    fillAnalysisMenu(menuBar()->addMenu(tr("&Analysis")), context);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), context);
    return gridMenu;
}

QWidget* MainWindow::buildSongPage(QMenu* gridMenu) {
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
    m_table->hide();

    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 12, 12, 12);
    side->addWidget(m_inspector);
    auto* body = new QHBoxLayout;
    body->addWidget(splitter, 1);
    body->addLayout(side);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new TransportBar(m_bench, m_actions, gridMenu));
    layout->addLayout(body, 1);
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
    connect(&m_files, &FileCommands::said, m_status, &StatusLine::say);
    connect(&m_bench.editor, &ChordEditor::said, m_status, &StatusLine::say);
    connect(&m_bench.player, &Player::refused, m_notices,
            [this](const QString& reason) { m_notices->post(u"sound"_qs, reason); });
    connect(&m_bench.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    connect(&m_bench.document, &Document::replaced, this, [this] {
        showFileState();
        m_timeline->setFocus();
    });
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
    m_pages->setCurrentIndex(document.isOpen() ? 1 : 0);
    m_actions.refresh();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayLeave());
    if (!event->isAccepted())
        return;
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
