#include "ui/chart/progression_search.h"

#include "core/chart/progression.h"
#include "core/support/file_kinds.h"
#include "ui/support/widgets.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QTableWidget>
#include <QVBoxLayout>

namespace chordline::ui {

ProgressionSearch::ProgressionSearch(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_query(new QLineEdit),
      m_state(plainLabel(tr("Choose a folder of songs."), "dim")), m_progress(new QProgressBar),
      m_table(new QTableWidget(0, 3)) {
    setWindowTitle(tr("Find a Progression"));
    m_query->setPlaceholderText(tr("ii V I, or Am F C G"));
    m_query->setAccessibleName(tr("Progression"));
    m_state->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_progress->hide();
    setUpTable(*m_table, tr("Places"));
    m_table->setHorizontalHeaderLabels({tr("Song"), tr("Time"), tr("Chords")});
    m_table->setColumnWidth(0, 260);
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setEditTriggers(QTableView::NoEditTriggers);

    auto* top = new QHBoxLayout;
    top->addWidget(m_query, 1);
    top->addWidget(flatButton(tr("Choose a Folder…"), "pill",
                              [this] { setFolder(QFileDialog::getExistingDirectory(this, tr("A Folder of Songs"))); }));
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_state);
    column->addWidget(m_progress);
    column->addWidget(m_table, 1);
    resize(640, 460);

    connect(m_query, &QLineEdit::textChanged, this, &ProgressionSearch::search);
    connect(m_table, &QTableWidget::cellActivated, this,
            [this](int row) { emit chosen(m_places[row].first, m_places[row].second); });
    connect(&m_job, &Job::failed, m_state, &QLabel::setText);
    connect(&m_job, &Job::changed, this, [this] {
        m_progress->setVisible(m_job.isRunning());
        m_progress->setValue(m_job.percent());
    });
    connect(this, &QDialog::rejected, &m_job, &Job::cancel);
}

void ProgressionSearch::setFolder(const QString& folder) {
    if (folder.isEmpty())
        return;
    m_state->setText(tr("Listening to the songs in %1…").arg(folder));
    m_job.start(m_state->text(), [this, folder](const Progress& progress) {
        return [this, songs = chordsOfFolder(folder, progress)] {
            m_songs = songs;
            search();
        };
    });
}

void ProgressionSearch::search() {
    constexpr int mostShown = 2000;
    if (m_songs.empty())
        return m_job.isRunning() ? void() : m_state->setText(tr("Choose a folder of songs."));
    m_places.clear();
    m_table->setRowCount(0);
    try {
        const Progression progression(m_query->text(), m_bench.preferences.naming());
        QStringList problems;
        qsizetype found = 0;
        for (const SongChords& song : m_songs) {
            if (!song.problem.isEmpty())
                problems << song.problem;
            for (const Progression::Place& place : progression.findIn(song.chords)) {
                if (++found > mostShown)
                    continue;
                m_places.emplaceBack(song.path, place);
                m_table->setRowCount(int(found));
                setRow(*m_table, int(found) - 1, {sourceName(song.path), clockText(place.start, 0), place.chords});
            }
        }
        problems.prepend(
            tr("Songs searched: %1. Places found: %2. Double-click one to go there.").arg(m_songs.size()).arg(found));
        m_state->setText(problems.mid(0, 4).join(u'\n'));
    } catch (const Error& error) {
        m_state->setText(error.message());
    }
}

} // namespace chordline::ui
