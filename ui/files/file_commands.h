#pragma once

#include "ui/support/notice_bar.h"
#include "ui/workbench.h"

namespace chordline::ui {

/// Opening, saving and exporting, with the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& bench, NoticeBar& notices, QWidget* window);

    /// The first recording, feature file or project, with the label files as lanes. Label files alone join the open
    /// song.
    void open(const QStringList& paths);
    /// Asks about unsaved work first. A recording comes with the corrections that were kept for it.
    void openSong(Loader::Opening opening);
    void chooseAndOpen();
    void openDemo();
    void chooseAndImport();
    void locateRecording();
    bool save();
    bool saveAs();
    /// Without asking for a name, where the usual one is free.
    bool saveBesideRecording();
    /// Reports how writing went. An empty path means that the person cancelled.
    void exportTo(const QString& path, const std::function<void()>& write);
    QString suggestedPath(const QString& suffix) const;
    void closeSong();
    /// Asks about unsaved work. False if the person wants to stay.
    bool mayLeave();
    /// Offers the newest unsaved work of a window that died.
    void offerRecovery();

signals:
    /// Anything still being typed has to be entered now.
    void aboutToStore();
    void corpusChosen(const QStringList& paths);
    void saved(const QString& path);
    void said(const QString& message);

private:
    void remember(const QString& path);

    bool saveTo(const QString& path);
    bool keepInMySongs();

    Workbench& m_bench;
    NoticeBar& m_notices;
    QWidget* m_window;
};

} // namespace chordline::ui
