#pragma once

#include "ui/panels/inspector.h"
#include "ui/panels/lane_table.h"
#include "ui/shell/file_commands.h"
#include "ui/timeline/timeline_view.h"

#include <QMainWindow>

// Each function fills one menu with its commands. No command takes a key that can begin a chord: A to H, N and X.
namespace chordline::ui {

struct MenuContext {
    QMainWindow* window;
    Workbench& bench;
    ActionTable& actions;
    FileCommands& files;
    TimelineView& timeline;
    Inspector& inspector;
    LaneTable& table;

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

void fillFileMenu(QMenu* menu, const MenuContext& context);
void fillEditMenu(QMenu* menu, const MenuContext& context);
void fillChordMenu(QMenu* menu, const MenuContext& context);
void fillGoMenu(QMenu* menu, const MenuContext& context);
void fillLaneMenu(QMenu* menu, const MenuContext& context);
void fillGridMenu(QMenu* menu, const MenuContext& context);
void fillViewMenu(QMenu* menu, const MenuContext& context);
void fillPlaybackMenu(QMenu* menu, const MenuContext& context);
void fillAnalysisMenu(QMenu* menu, const MenuContext& context);
void fillHelpMenu(QMenu* menu, const MenuContext& context);

} // namespace chordline::ui
