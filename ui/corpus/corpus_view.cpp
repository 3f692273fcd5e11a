#include "ui/corpus/corpus_view.h"

#include "ui/support/widgets.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace chordline::ui {

CorpusView::CorpusView(Workbench& bench, CorpusCommands& commands)
    : m_corpus(bench.corpus), m_commands(commands), m_songs(new SongTable(bench.corpus)),
      m_errors(new ErrorBrowser(bench.corpus)), m_summary(plainLabel({}, "dim")) {
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_songs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_songs, &QWidget::customContextMenuRequested, this, &CorpusView::showSongMenu);
    connect(m_songs, &SongTable::activated, this, [this] { m_commands.openSong(m_songs->currentSong()); });
    connect(m_errors, &ErrorBrowser::passageChosen, &commands, &CorpusCommands::openSong);
    connect(&m_corpus, &CorpusDocument::finished, this, &CorpusView::showSummary);
    setFocusProxy(m_songs);
}

void CorpusView::build(const ActionTable& actions) {
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter songs"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->setFixedWidth(200);
    connect(filter, &QLineEdit::textChanged, m_songs, &SongTable::setFilter);
    auto* tools = new QHBoxLayout;
    tools->addWidget(filter);
    for (const int slot : {0, 1}) {
        QToolButton* button = flatButton(slot == 0 ? tr("Score With") : tr("Compare With"), "pill");
        button->setMenu(new QMenu(button));
        listSystems(button->menu(), slot);
        tools->addWidget(button);
    }
    for (const char* id : {"train", "exportResults", "saveManifest"})
        tools->addWidget(actionButton(actions[id], "pill"));
    tools->addStretch();

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_songs);
    splitter->addWidget(m_errors);
    splitter->setSizes({280, 340});
    keepLayout(*splitter, u"songs"_qs);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addLayout(tools);
    layout->addWidget(m_summary);
    layout->addWidget(splitter, 1);
    addWidget(emptyPage(actions));
    addWidget(page);
}

QWidget* CorpusView::emptyPage(const ActionTable& actions) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{
             plainLabel(tr("Score, compare and train on many songs"), "longTitle"),
             actionButton(actions["openFolders"], "primary"), actionButton(actions["openManifest"], "secondary"),
             plainLabel(tr("or drop folders of recordings and labels here"), "dim")})
        layout->addWidget(part, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

void CorpusView::listSystems(QMenu* menu, int slot) {
    connect(menu, &QMenu::aboutToShow, menu, [this, menu, slot] {
        menu->clear();
        menu->setEnabled(!m_corpus.corpus().tracks.isEmpty());
        for (const ListedModel& model : recognisers())
            menu->addAction(plainCaption(model.name), [this, slot, model] { score(model, slot); });
        menu->addSeparator();
        menu->addAction(tr("Another System's Labels…"), [this, slot] {
            if (const QString folder = QFileDialog::getExistingDirectory(this, tr("The Folder of a System's Labels"),
                                                                         QFileInfo(m_corpus.corpus().path).path());
                !folder.isEmpty())
                m_corpus.run(slot, {{QDir(folder).dirName(), {}}, {}, folder}, m_songs->shownSongs());
        });
    });
}

void CorpusView::score(const ListedModel& model, int slot) {
    m_corpus.run(slot, {{model.name, {}}, model.path, {}}, m_songs->shownSongs());
}

Corpus CorpusView::shownCorpus() const {
    Corpus shown{m_corpus.corpus().path, {}};
    for (const int song : m_songs->shownSongs())
        shown.tracks << m_corpus.corpus().tracks[song];
    return shown;
}

void CorpusView::showSongMenu(QPoint point) {
    const int song = m_songs->currentSong();
    if (song < 0)
        return;
    QMenu menu;
    menu.addAction(tr("Open"), [&] { m_commands.openSong(song); });
    if (!m_corpus.systems().isEmpty() && m_corpus.systems().first().results[song].suspicion)
        menu.addAction(tr("Correct What Was Flagged"), [&] { m_commands.correctFlagged(song); });
    menu.addAction(tr("Choose Its Labels…"), [&] { m_commands.chooseFile(song, true); });
    menu.addAction(tr("Choose Its Recording…"), [&] { m_commands.chooseFile(song, false); });
    menu.exec(m_songs->viewport()->mapToGlobal(point));
}

void CorpusView::showSummary() {
    setCurrentIndex(1);
    const QList<Track>& tracks = m_corpus.corpus().tracks;
    QStringList parts{tr("Songs: %1").arg(tracks.size())};
    if (const auto unpaired =
            std::count_if(tracks.begin(), tracks.end(),
                          [](const Track& track) { return track.source.isEmpty() || track.labels.isEmpty(); });
        unpaired > 0)
        parts << tr("unpaired: %1").arg(unpaired);
    for (const CorpusDocument::System& system : m_corpus.systems()) {
        ChordScores pooled;
        int scored = 0;
        for (const TrackResult& result : system.results) {
            pooled += result.chords.value_or(ChordScores());
            scored += result.chords ? 1 : 0;
        }
        parts << tr("%5 on %1: root %L2, maj/min %L3, sevenths %L4")
                     .arg(scored)
                     .arg(100 * pooled[Measure::Root], 0, 'f', 1)
                     .arg(100 * pooled[Measure::MajMin], 0, 'f', 1)
                     .arg(100 * pooled[Measure::Sevenths], 0, 'f', 1)
                     .arg(system.name);
    }
    if (m_corpus.systems().isEmpty())
        parts << tr("Score With runs a model on the songs shown");
    m_summary->setText(parts.join(u"   ·   "));
}

} // namespace chordline::ui
