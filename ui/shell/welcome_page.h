#pragma once

#include "ui/files/file_commands.h"

#include <QWidget>

class QLineEdit;
class QTableWidget;

namespace chordline::ui {

/// What shows while no song is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(SongShelf& shelf, FileCommands& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildShelf();
    void listSongs();
    void removeSong(int row);

    SongShelf& m_shelf;
    FileCommands& m_files;
    QList<SongShelf::Song> m_songs;
    QLineEdit* m_search;
    QTableWidget* m_table;
    QWidget* m_panel;
};

} // namespace chordline::ui
