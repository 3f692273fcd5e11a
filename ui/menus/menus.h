#pragma once

#include "ui/corpus/corpus_view.h"
#include "ui/files/file_commands.h"
#include "ui/panels/compare_panel.h"
#include "ui/panels/inspector.h"
#include "ui/panels/lane_table.h"
#include "ui/timeline/timeline_view.h"
#include "ui/training/training_window.h"

#include <QMainWindow>

// Each function fills one menu with its commands. No command takes a key that can begin a chord: A to H, N and X.
namespace chordline::ui {

class ChartPage;

struct MenuContext {
    QMainWindow* window;
    Workbench& bench;
    ActionTable& actions;
    FileCommands& files;
    TimelineView& timeline;
    Inspector& inspector;
    LaneTable& table;
    ComparePanel& comparePanel;
    CorpusCommands& corpusCommands;
    CorpusView& corpusView;
    TrainingWindow& training;
    ChartPage& chartPage;

    ActionTable::Test hasSong() const {
        return [&document = bench.document] { return document.isOpen(); };
    }
    ActionTable::Test hasLane() const {
        return [&cursor = bench.cursor] { return cursor.lane() >= 0; };
    }
    ActionTable::Test hearsChords() const {
        return
            [&bench = bench] { return bench.cursor.lane() >= 0 && bench.document.hearing() && !bench.project().blind; };
    }
};

inline QString ownLaneName(const Project& project) {
    return project.annotator.isEmpty() ? Text::tr("My labels") : project.annotator;
}

inline ActionTable::Entry toggleOf(const char* id, const QString& text, Preferences::Entry<bool>& preference) {
    return {id, text, "", [&] { preference.set(!preference()); }, {}, [&] { return preference(); }};
}

/// One ticked action for each value of a preference.
template <typename Value>
void addChoices(QMenu* menu, ActionTable& actions, Preferences::Entry<Value>& preference,
                std::initializer_list<std::pair<const char*, QString>> choices) {
    int index = 0;
    for (const auto& [id, text] : choices) {
        const auto value = Value(index++);
        actions.add(menu, {{id,
                            text,
                            "",
                            [&preference, value] { preference.set(value); },
                            {},
                            [&preference, value] { return preference() == value; }}});
    }
}

void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context);
void fillChordMenu(QMenu* menu, const MenuContext& context);
void fillGoMenu(QMenu* menu, const MenuContext& context);
void fillLaneMenu(QMenu* menu, const MenuContext& context);
void fillGridMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
void fillPlaybackMenu(QMenu* menu, const MenuContext& context);
void fillChartMenu(QMenu* menu, const MenuContext& context);
void fillAnalysisMenu(QMenu* menu, const MenuContext& context);
void fillCompareMenu(QMenu* menu, const MenuContext& context);
void fillCorpusMenu(QMenu* menu, const MenuContext& context);
void fillHelpMenu(QMenu* menu, const MenuContext& context);

} // namespace chordline::ui
