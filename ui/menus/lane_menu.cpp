#include "core/support/error.h"
#include "ui/menus/menus.h"
#include "ui/panels/song_dialogs.h"
#include "ui/support/widgets.h"

namespace chordline::ui {

namespace {

void addLane(Workbench& bench, const QString& name, const Segments& segments) {
    bench.document.edit(Text::tr("Add lane"),
                        [&](Project& project) { project.lanes.prepend({project.freeLaneName(name), segments}); });
    bench.cursor.setLane(0);
}

void moveLane(Workbench& bench, int direction) {
    const int from = bench.cursor.lane();
    bench.cursor.stepLane(direction);
    const int to = bench.cursor.lane();
    bench.document.edit(Text::tr("Move lane"), [&](Project& project) { project.lanes.move(from, to); });
    bench.cursor.setLane(to);
}

void listLanes(QMenu* menu, Workbench& bench) {
    menu->clear();
    for (int lane = 0; lane < bench.project().lanes.size(); ++lane) {
        QAction* action = menu->addAction(plainCaption(bench.project().lanes[lane].name), [&bench, lane](bool shown) {
            bench.document.edit(Text::tr("Show or hide lane"),
                                [&](Project& project) { project.lanes[lane].hidden = !shown; });
        });
        action->setCheckable(true);
        action->setChecked(!bench.project().lanes[lane].hidden);
    }
}

} // namespace

void fillLaneMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    const auto hasLane = context.hasLane();
    const auto copyLane = [&] { addLane(bench, ownLaneName(bench.project()), Segments(bench.cursor.segments())); };
    const auto hide = [&] {
        bench.document.edit(Text::tr("Hide lane"),
                            [&](Project& project) { project.lanes[bench.cursor.lane()].hidden = true; });
    };
    const auto remove = [&] {
        bench.document.edit(Text::tr("Remove lane"),
                            [&](Project& project) { project.lanes.removeAt(bench.cursor.lane()); });
    };
    context.actions.add(menu,
                        {
                            {"addLane", Text::tr("New &Empty Lane"), "Ctrl+N",
                             [&] { addLane(bench, ownLaneName(bench.project()), {}); }, context.hasSong()},
                            {"addRecognisedLane", Text::tr("New Lane from the Re&cogniser"), "Ctrl+Shift+N",
                             [&] { addLane(bench, Text::tr("Recognised"), bench.document.hearing()->analysis.chords); },
                             [&] { return bench.document.hearing() && !bench.project().blind; }},
                            {"copyLane", Text::tr("&Duplicate This Lane"), "Ctrl+D", copyLane, hasLane},
                            {"renameLane", Text::tr("Re&name…"), "Shift+F2",
                             [&bench, window = context.window] { askForLaneName(bench, window); }, hasLane},
                            {},
                            {"laneUp", Text::tr("Move &Up"), "Shift+Up", [&] { moveLane(bench, -1); }, hasLane},
                            {"laneDown", Text::tr("Move Do&wn"), "Shift+Down", [&] { moveLane(bench, 1); }, hasLane},
                            {"hideLane", Text::tr("&Hide"), "", hide, hasLane},
                        });
    QMenu* shown = menu->addMenu(Text::tr("&Show"));
    QObject::connect(shown, &QMenu::aboutToShow, shown, [shown, &bench] { listLanes(shown, bench); });
    context.actions.add(menu, {{}, {"removeLane", Text::tr("&Remove This Lane"), "", remove, hasLane}});
}

} // namespace chordline::ui
