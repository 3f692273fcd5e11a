#pragma once

#include "core/analysis/song_chords.h"
#include "ui/workbench.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QTableWidget;

namespace chordline::ui {

/// Finds a progression in a folder of songs. They are listened to once, so each further search is instant.
class ProgressionSearch : public QDialog {
    Q_OBJECT

public:
    ProgressionSearch(Workbench& bench, QWidget* parent);

    void setFolder(const QString& folder);

signals:
    void chosen(const QString& path, chordline::TimeRange place);

private:
    void search();

    Workbench& m_bench;
    Job m_job;
    std::vector<SongChords> m_songs;
    QList<std::pair<QString, TimeRange>> m_places;
    QLineEdit* m_query;
    QLabel* m_state;
    QProgressBar* m_progress;
    QTableWidget* m_table;
};

} // namespace chordline::ui
