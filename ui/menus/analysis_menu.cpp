#include "core/support/error.h"
#include "ui/menus/menus.h"
#include "ui/panels/song_dialogs.h"

#include <algorithm>

namespace chordline::ui {

namespace {

void toggleBlind(Workbench& bench) {
    bench.document.edit(Text::tr("Blind mode"), [](Project& project) {
        project.blind = !project.blind;
        if (project.blind && std::ranges::none_of(project.lanes, [&](const Lane& lane) { return project.shows(lane); }))
            project.lanes.prepend({project.freeLaneName(ownLaneName(project)), {}});
    });
    bench.preferences.blind.set(bench.project().blind);
}

} // namespace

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
