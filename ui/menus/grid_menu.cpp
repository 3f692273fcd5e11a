#include "core/support/error.h"
#include "core/support/statistics.h"
#include "core/timeline/grid_edits.h"
#include "ui/menus/menus.h"

namespace chordline::ui {

namespace {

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

} // namespace chordline::ui
