#pragma once

#include "ui/files/file_commands.h"

namespace chordline::ui {

/// What a person does with the open corpus, with the questions that go with it.
class CorpusCommands : public QObject {
    Q_OBJECT

public:
    CorpusCommands(Workbench& bench, FileCommands& files, NoticeBar& notices, QWidget* window);

    void open(const QStringList& paths);
    void chooseManifest();
    void chooseFolders();
    bool save();
    /// Asks about an unsaved manifest. False if the person wants to stay.
    bool mayLeave();
    void exportResults();
    void alignAll();

    /// With its labels and the systems' chords as lanes, at a passage if one is given. Once it is saved, the
    /// project is the song's labels.
    void openSong(int song, TimeRange passage = {});
    void chooseFile(int song, bool labels);
    /// A wrong tuning is corrected in the manifest. Misaligned labels open with the correction on offer.
    void correctFlagged(int song);
    /// Saves the open song as a project, and opens the next song that is not finished.
    void saveAndOpenNext();

private:
    /// The open song's place in the corpus; negative if it has none.
    int openIndex() const;
    void keepTuning();
    void takeAsLabels(const QString& project);

    Workbench& m_bench;
    CorpusDocument& m_corpus;
    FileCommands& m_files;
    NoticeBar& m_notices;
    QWidget* m_window;
    std::optional<double> m_tuning;
    /// Only then does the open song hold the corpus's labels.
    bool m_openedFromCorpus = false;
};

} // namespace chordline::ui
