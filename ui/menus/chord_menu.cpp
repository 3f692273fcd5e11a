#include "core/support/error.h"
#include "ui/menus/menus.h"
#include "ui/panels/chord_picker.h"
#include "ui/panels/repeats_dialog.h"

namespace chordline::ui {

namespace {

void addAlternatives(QMenu* menu, const MenuContext& context) {
    constexpr std::array<std::array<const char*, 4>, 5> ranks{{{"take1", "1", "hear1", "Alt+1"},
                                                               {"take2", "2", "hear2", "Alt+2"},
                                                               {"take3", "3", "hear3", "Alt+3"},
                                                               {"take4", "4", "hear4", "Alt+4"},
                                                               {"take5", "5", "hear5", "Alt+5"}}};
    Workbench& bench = context.bench;
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) {
        const auto hear = [&bench, rank] {
            if (const auto ranked = bench.editor.alternatives(); rank < ranked.size())
                bench.player.audition(bench.cursor.target(), ranked[rank].chord);
        };
        const auto& [takeId, takeKey, hearId, hearKey] = ranks[rank];
        context.actions.add(
            menu, {
                      {takeId, Text::tr("Take Alternative %1").arg(rank + 1), takeKey,
                       [&bench, rank] { bench.editor.takeAlternative(int(rank)); }, context.hearsChords()},
                      {hearId, Text::tr("Hear Alternative %1").arg(rank + 1), hearKey, hear, context.hearsChords()},
                  });
    }
}

/// The selected range, or else the section at the cursor.
TimeRange passageToRepeat(const Workbench& bench) {
    const QList<Section>& sections = bench.project().sections.value;
    const auto section = indexAt(sections, bench.cursor.target().middle());
    return bench.cursor.hasRange() || !section ? bench.cursor.target() : TimeRange(sections[*section]);
}

} // namespace

void fillChordMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    Inspector& inspector = context.inspector;
    const auto hasLane = context.hasLane();
    const auto hasLearned = [&] { return !bench.learner.changes().isEmpty(); };
    const auto pick = [&bench, &inspector, window = context.window] {
        inspector.entry().finish();
        ChordPicker(bench, window).exec();
    };
    context.actions.add(menu, {
                                  {"editLabel", Text::tr("&Edit the Label"), "Return | Enter | F2 | Ctrl+B",
                                   [&] { inspector.entry().begin(); }, hasLane},
                                  {"pickChord", Text::tr("&Pick a Chord…"), "Ctrl+K", pick, hasLane},
                              });
    addAlternatives(menu->addMenu(Text::tr("&Alternatives")), context);
    context.actions.add(
        menu, {
                  {"editNote", Text::tr("Write a &Note"), "W", [&] { inspector.editNote(); },
                   [&] { return bench.cursor.segment().has_value(); }},
                  {},
                  {"confirm", Text::tr("&Confirm and Move On"), "V", [&] { bench.editor.confirmAndMoveOn(); }, hasLane},
                  {"uncheck", Text::tr("Mark as &Unchecked"), "Shift+V",
                   [&] { bench.editor.setChecked(bench.cursor.target(), false); }, hasLane},
                  {"mostDoubtful", Text::tr("Go to the Most &Doubtful Chord"), "U",
                   [&] { bench.editor.goToMostDoubtful(); }, hasLane},
                  {"nextUnchecked", Text::tr("Go to the Next Unchecked Chord"), "Shift+U",
                   [&] { bench.editor.goToNextUnchecked(); }, hasLane},
                  {"nextSurprise", Text::tr("Go to the Next &Surprising Chord"), "!",
                   [&] { bench.editor.goToNextSurprise(); }, hasLane},
                  {},
                  {"applyToRepeats", Text::tr("Apply to &Repeats…"), "R",
                   [&bench, window = context.window] { RepeatsDialog(bench, passageToRepeat(bench), window).exec(); },
                   [&bench, hasLane] { return hasLane() && bench.document.hearing(); }},
                  toggleOf("learn", Text::tr("&Learn from Corrections"), bench.preferences.learns),
                  {"nextLearned", Text::tr("Re&view What That Changed"), "Y", [&] { bench.learner.goToNextChange(); },
                   hasLearned},
                  {"onlyThisFix", Text::tr("Keep &Only the One Fix"), "O", [&] { bench.learner.keepOnlyTheFix(); },
                   hasLearned},
              });
}

} // namespace chordline::ui
