#pragma once

#include "ui/shell/file_commands.h"

#include <QWidget>

class QVBoxLayout;

namespace chordline::ui {

/// What shows while no song is open.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Preferences& preferences, FileCommands& files);

private:
    void listRecentFiles();

    Preferences& m_preferences;
    FileCommands& m_files;
    QVBoxLayout* m_recent;
};

} // namespace chordline::ui
