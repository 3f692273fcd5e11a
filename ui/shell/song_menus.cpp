#include "core/support/error.h"
#include "core/support/statistics.h"
#include "core/timeline/grid_edits.h"
#include "ui/panels/song_dialogs.h"
#include "ui/shell/menus.h"
#include "ui/support/widgets.h"

namespace chordline::ui {
namespace {

void addLane(Workbench& bench, const QString& name, const Segments& segments) {
    bench.document.edit(Text::tr("Add lane"), [&](Project& project) {
        project.lanes.prepend({project.freeLaneName(name), segments});
    });
    bench.cursor.setLane(0);
}

QString ownLaneName(const Project& project) {
    return project.annotator.isEmpty() ? Text::tr("My labels") : project.annotator;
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

void toggleBlind(Workbench& bench) {
    bench.document.edit(Text::tr("Blind mode"), [](Project& project) {
        project.blind = !project.blind;
        if (project.blind && std::none_of(project.lanes.begin(), project.lanes.end(),
                                          [&](const Lane& lane) { return project.shows(lane); }))
            project.lanes.prepend({project.freeLaneName(ownLaneName(project)), {}});
    });
    bench.preferences.blind.set(bench.project().blind);
}

/// A run of taps is one undo step.
class Tapper {
public:
    explicit Tapper(Workbench& bench) : m_bench(bench) {}

    void tap(bool downbeat) {
        constexpr double longestBeat = 2;
        const double time = m_bench.player.now();
        const bool goesOn = m_bench.player.isPlaying() && m_previous < time && time - m_previous < longestBeat;
        m_series += goesOn ? 0 : 1;
        const auto change = [&](Project& project) {
            if (m_bench.player.isPlaying() || !downbeat)
                tapBeat(project.grid.edit(), time, goesOn ? std::optional(m_previous) : std::nullopt);
            if (downbeat)
                startBarAt(project.grid.edit(), time);
        };
        m_bench.document.edit(Text::tr("Tap beats"), change, m_series);
        m_previous = time;
    }

private:
    Workbench& m_bench;
    double m_previous = -10;
    int m_series = 1 << 30;
};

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

void fillGridMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    const auto hasBeats = [&] { return !bench.document.grid().isEmpty(); };
    const auto edit = [&](const char* id, const QString& text, const char* keys,
                          const std::function<void(BeatGrid&)>& change) {
        const auto run = [&bench, change, id, &actions = context.actions] {
            bench.document.edit(actions[id]->iconText(), [&](Project& project) { change(project.grid.edit()); });
        };
        return ActionTable::Entry{id, text, keys, run, hasBeats};
    };
    const auto metre = [&](const char* id, int beats, bool compound) {
        const QString name = compound ? u"%1/8"_qs.arg(3 * beats) : u"%1/4"_qs.arg(beats);
        ActionTable::Entry entry = edit(id, name, "", [=](BeatGrid& grid) { setMetre(grid, beats, compound); });
        entry.checked = [&bench, name] { return bench.document.grid().metre() == name; };
        return entry;
    };
    ActionTable::Entry add = edit("addBeat", Text::tr("&Add a Beat at the Playhead"), "Ins",
                                  [&](BeatGrid& grid) { addBeat(grid, bench.player.now()); });
    add.enabled = context.hasSong();
    const auto nudgeBeat = [&](double seconds) {
        return [&bench, seconds](BeatGrid& grid) {
            const int beat = indexOfNearest(grid.times, bench.cursor.time());
            moveBeat(grid, beat, grid.times[beat] + seconds);
        };
    };
    const auto tapper = std::make_shared<Tapper>(bench);
    const auto restore = [&] {
        bench.document.edit(Text::tr("Restore beats"), [&](Project& project) {
            project.grid = {bench.document.hearing()->analysis.grid.value_or(BeatGrid())};
        });
    };
    context.actions.add(menu, {
                                  edit("halveTempo", Text::tr("&Halve the Tempo"), "<", halveTempo),
                                  edit("doubleTempo", Text::tr("&Double the Tempo"), ">", doubleTempo),
                                  edit("shiftBars", Text::tr("&Move the Bar Lines a Beat Later"), ".", shiftBarLines),
                              });
    context.actions.add(menu->addMenu(Text::tr("M&etre")), {
                                                               metre("metre24", 2, false),
                                                               metre("metre34", 3, false),
                                                               metre("metre44", 4, false),
                                                               metre("metre54", 5, false),
                                                               metre("metre64", 6, false),
                                                               metre("metre74", 7, false),
                                                               {},
                                                               metre("metre68", 2, true),
                                                               metre("metre98", 3, true),
                                                               metre("metre128", 4, true),
                                                           });
    context.actions.add(
        menu,
        {
            {},
            {"tap", Text::tr("&Tap a Beat"), "T | ;", [tapper] { tapper->tap(false); }, context.hasSong()},
            {"startBar", Text::tr("Start a &Bar Here"), "Shift+T", [tapper] { tapper->tap(true); }, context.hasSong()},
            add,
            edit("removeBeat", Text::tr("&Remove the Nearest Beat"), "Shift+Del",
                 [&](BeatGrid& grid) { removeBeat(grid, indexOfNearest(grid.times, bench.cursor.time())); }),
            edit("beatEarlier", Text::tr("Move the Nearest Beat 10 ms Earlier"), "Ctrl+,", nudgeBeat(-0.01)),
            edit("beatLater", Text::tr("Move the Nearest Beat 10 ms Later"), "Ctrl+.", nudgeBeat(0.01)),
            {},
            {"restoreGrid", Text::tr("Re&store the Beats That Were Heard"), "", restore,
             [&] { return bench.project().grid.edited && bench.document.hearing(); }},
        });
}

void fillAnalysisMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    const auto hasSong = context.hasSong();
    const auto ask = [&](void (*dialog)(Workbench&, QWidget*)) {
        return [&bench, window = context.window, dialog] { dialog(bench, window); };
    };
    const auto removeSectionHere = [&] {
        if (const auto index = indexAt(bench.project().sections.value, bench.cursor.time()))
            bench.document.edit(Text::tr("Remove section"),
                                [&](Project& project) { removeSection(project.sections.edit(), *index); });
    };
    context.actions.add(
        menu,
        {
            {"analyseAgain", Text::tr("&Analyse Again"), "F5",
             [&] { bench.loader.analyseAgain(Text::tr("Analyse again")); },
             [&] { return bool(bench.document.recording()); }},
            {"blind", Text::tr("&Blind Mode"), "", [&] { toggleBlind(bench); }, hasSong,
             [&] { return bench.project().blind; }},
            {},
            {"setKey", Text::tr("&Key…"), "Shift+K", ask(askForKey), hasSong},
            {"setTuning", Text::tr("&Tuning…"), "", ask(askForTuning), hasSong},
            {"align", Text::tr("A&lign Labels…"), "Ctrl+L",
             [&] {
                 bench.views.show(View::Timeline);
                 bench.aligner.begin();
             },
             [&] { return !bench.cursor.segments().isEmpty(); }},
            {"nameSection", Text::tr("Start or Rename a &Section Here…"), "Shift+S", ask(askForSectionName), hasSong},
            {"removeSection", Text::tr("&Remove This Section"), "", removeSectionHere,
             [&] { return !bench.project().sections.value.isEmpty(); }},
            {},
            {"projectSettings", Text::tr("Annotator, &Model and Vocabulary…"), "", ask(askForProjectSettings), hasSong},
        });
}

} // namespace chordline::ui
