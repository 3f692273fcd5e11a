#include "ui/shell/welcome_page.h"

#include "core/support/file_kinds.h"
#include "ui/support/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableWidget>

namespace chordline::ui {

WelcomePage::WelcomePage(SongShelf& shelf, FileCommands& files)
    : m_shelf(shelf), m_files(files), m_search(new QLineEdit), m_table(new QTableWidget(0, 3)), m_panel(buildShelf()) {
    QLabel* icon = plainLabel();
    icon->setPixmap(QIcon(u":/icons/chordline.svg"_qs).pixmap(QSize(84, 84), devicePixelRatioF()));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(flatButton(tr("Open a Recording…"), "primary", [&files] { files.chooseAndOpen(); }));
    buttons->addWidget(flatButton(tr("Try the Demo Song"), "secondary", [&files] { files.openDemo(); }));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QLabel* label : {icon, plainLabel(u"Chordline"_qs, "title"),
                          plainLabel(tr("See, hear and correct the chords of any recording."))})
        layout->addWidget(label, 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    layout->addLayout(buttons);
    layout->addWidget(plainLabel(tr("or drop a sound file, a video or a project here"), "dim"), 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    layout->addWidget(m_panel, 12, Qt::AlignHCenter);
    layout->addStretch(3);
    connect(&shelf, &SongShelf::changed, this, &WelcomePage::listSongs);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    listSongs();
}

QWidget* WelcomePage::buildShelf() {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search my songs"));
    setUpTable(*m_table, tr("My songs"));
    m_table->setHorizontalHeaderLabels({tr("Song"), tr("Key"), tr("Tempo")});
    m_table->setColumnWidth(0, 350);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setEditTriggers(QTableView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* remove = m_table->addAction(tr("Remove from My Songs"), QKeySequence::Delete, this,
                                         [this] { removeSong(m_table->currentRow()); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    const auto open = [this](int row) {
        if (row < m_songs.size())
            m_files.open({m_songs[row].path});
    };
    connect(m_table, &QTableWidget::cellActivated, this, open);
    connect(m_search, &QLineEdit::returnPressed, this, [open] { open(0); });
    connect(m_search, &QLineEdit::textChanged, this, &WelcomePage::listSongs);

    auto* panel = new QFrame;
    setRole(panel, "panel");
    panel->setFixedWidth(600);
    auto* grid = new QGridLayout(panel);
    grid->addWidget(plainLabel(tr("My songs"), "strong"), 0, 0);
    grid->addWidget(m_search, 0, 1);
    grid->addWidget(m_table, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return panel;
}

void WelcomePage::listSongs() {
    if (!isVisible())
        return;
    const QList<SongShelf::Song> songs = m_shelf.songs();
    m_panel->setVisible(!songs.isEmpty());
    m_songs.clear();
    m_table->setRowCount(int(songs.size()));
    for (const SongShelf::Song& song : songs) {
        const QStringList cells{sourceName(song.source), song.key ? keyName(*song.key, NoteNaming::English) : QString(),
                                song.tempo > 0 ? tr("%1 BPM").arg(song.tempo) : QString()};
        if (!cells.join(u' ').contains(m_search->text().trimmed(), Qt::CaseInsensitive))
            continue;
        setRow(*m_table, int(m_songs.size()), cells);
        m_table->item(int(m_songs.size()), 0)->setToolTip(plainToolTip(song.path));
        m_songs << song;
    }
    m_table->setRowCount(int(m_songs.size()));
}

void WelcomePage::removeSong(int row) {
    if (row < 0)
        return;
    const QString source = m_songs[row].source;
    if (!QFileInfo::exists(SongShelf::copyOf(source)) ||
        QMessageBox::question(this, tr("Remove from My Songs"),
                              tr("Your corrections to this song go with it. Remove it?")) == QMessageBox::Yes)
        m_shelf.remove(source);
}

} // namespace chordline::ui
