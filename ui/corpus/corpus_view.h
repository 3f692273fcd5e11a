#pragma once

#include "ui/corpus/corpus_commands.h"
#include "ui/corpus/error_browser.h"
#include "ui/corpus/song_table.h"
#include "ui/document/model_library.h"
#include "ui/support/action_table.h"

#include <QStackedWidget>

class QLabel;

namespace chordline::ui {

/// Many songs at once: what is labelled, how systems score, and where they fail.
class CorpusView : public QStackedWidget {
    Q_OBJECT

public:
    CorpusView(Workbench& bench, CorpusCommands& commands);

    /// Its buttons, once the actions exist.
    void build(const ActionTable& actions);
    /// Fills a menu with the systems that can score the songs shown, as the first system (0) or the second (1).
    void listSystems(QMenu* menu, int slot);
    void score(const ListedModel& model, int slot = 0);
    /// The songs that the filter lets through.
    Corpus shownCorpus() const;

private:
    QWidget* emptyPage(const ActionTable& actions);
    void showSongMenu(QPoint point);
    void showSummary();

    CorpusDocument& m_corpus;
    CorpusCommands& m_commands;
    SongTable* m_songs;
    ErrorBrowser* m_errors;
    QLabel* m_summary;
};

} // namespace chordline::ui
