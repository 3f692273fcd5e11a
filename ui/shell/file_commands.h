#pragma once

#include "ui/shell/notice_bar.h"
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
    void chooseAndOpen();
    void openDemo();
    void chooseAndImport();
    void locateRecording();
    bool save();
    bool saveAs();
    void exportLane();
    void closeSong();
    /// Asks about unsaved work. False if the person wants to stay.
    bool mayLeave();
    /// Offers the newest unsaved work of a window that died.
    void offerRecovery();

signals:
    /// Anything still being typed has to be entered now.
    void aboutToStore();
    void said(const QString& message);

private:
    void remember(const QString& path);
    QString suggestedPath(const QString& suffix) const;
    QString askWhereToSave(const QString& title, const QString& filter, const QString& suffix);
    bool saveTo(const QString& path);
    std::optional<Segments> honestExport(const Segments& lane);

    Workbench& m_bench;
    NoticeBar& m_notices;
    QWidget* m_window;
};

} // namespace chordline::ui
