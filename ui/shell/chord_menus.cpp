#include "core/support/error.h"
#include "ui/panels/chord_picker.h"
#include "ui/panels/repeats_dialog.h"
#include "ui/panels/replace_dialog.h"
#include "ui/shell/menus.h"

namespace chordline::ui {
namespace {

void addUndo(QMenu* menu, const MenuContext& context) {
    QUndoStack& stack = context.bench.document.undoStack();
    ActionTable& actions = context.actions;
    actions.add(menu, {
                          {"undo", Text::tr("&Undo"), "Ctrl+Z", [&] { stack.undo(); }, [&] { return stack.canUndo(); }},
                          {"redo", Text::tr("&Redo"), "Ctrl+Shift+Z | Ctrl+Y", [&] { stack.redo(); },
                           [&] { return stack.canRedo(); }},
                          {},
                      });
    QObject::connect(&stack, &QUndoStack::indexChanged, &actions, [&] {
        actions["undo"]->setText(stack.canUndo() ? Text::tr("&Undo: %1").arg(stack.undoText()) : Text::tr("&Undo"));
        actions["redo"]->setText(stack.canRedo() ? Text::tr("&Redo: %1").arg(stack.redoText()) : Text::tr("&Redo"));
        actions.refresh();
    });
}

void addNudges(QMenu* menu, const MenuContext& context) {
    const auto nudge = [&](const char* id, const QString& text, const char* keys, bool end, int direction, bool fine) {
        return ActionTable::Entry{id, text, keys,
                                  [=, &editor = context.bench.editor] { editor.nudge(end, direction, fine); },
                                  context.hasLane()};
    };
    context.actions.add(
        menu, {
                  nudge("startEarlier", Text::tr("Start a Beat Earlier"), "Alt+Left", false, -1, false),
                  nudge("startLater", Text::tr("Start a Beat Later"), "Alt+Right", false, 1, false),
                  nudge("startBitEarlier", Text::tr("Start 10 ms Earlier"), "Alt+Shift+Left", false, -1, true),
                  nudge("startBitLater", Text::tr("Start 10 ms Later"), "Alt+Shift+Right", false, 1, true),
                  {},
                  nudge("endEarlier", Text::tr("End a Beat Earlier"), "Alt+Up", true, -1, false),
                  nudge("endLater", Text::tr("End a Beat Later"), "Alt+Down", true, 1, false),
                  nudge("endBitEarlier", Text::tr("End 10 ms Earlier"), "Alt+Shift+Up", true, -1, true),
                  nudge("endBitLater", Text::tr("End 10 ms Later"), "Alt+Shift+Down", true, 1, true),
              });
}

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

void fillEditMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    ChordEditor& editor = bench.editor;
    const auto hasLane = context.hasLane();
    const auto cut = [&] {
        editor.copy();
        editor.remove();
    };
    addUndo(menu, context);
    context.actions.add(
        menu, {
                  {"cut", Text::tr("Cu&t"), "Ctrl+X", cut, hasLane},
                  {"copy", Text::tr("&Copy"), "Ctrl+C", [&] { editor.copy(); }, hasLane},
                  {"paste", Text::tr("&Paste"), "Ctrl+V", [&] { editor.paste(); }, hasLane},
                  {"remove", Text::tr("Remove the &Label"), "Del | Backspace", [&] { editor.remove(); }, hasLane},
                  {},
                  {"split", Text::tr("&Split at the Playhead"), "K | Ctrl+M",
                   [&] { editor.split(bench.cursor.snapped(bench.player.now())); }, hasLane},
                  {"join", Text::tr("&Join with the Previous Chord"), "J", [&] { editor.join(); }, hasLane},
                  {"quantise", Text::tr("&Quantise to the Grid"), "Q", [&] { editor.quantise(); }, hasLane},
              });
    addNudges(menu->addMenu(Text::tr("&Nudge")), context);
    context.actions.add(menu, {
                                  {"cycleSnap", Text::tr("Snap to &Beats, Half Beats or Nothing"), "S",
                                   [&] { bench.preferences.snap.set(Snap((int(bench.preferences.snap()) + 1) % 3)); },
                                   context.hasSong()},
                                  {},
                                  {"transposeUp", Text::tr("Transpose the Selection Up"), "Ctrl+Shift+Up",
                                   [&] { editor.transpose(1); }, hasLane},
                                  {"transposeDown", Text::tr("Transpose the Selection Down"), "Ctrl+Shift+Down",
                                   [&] { editor.transpose(-1); }, hasLane},
                                  {"replace", Text::tr("&Find and Replace a Chord…"), "Ctrl+H",
                                   [&bench, window = context.window] { ReplaceDialog(bench, window).exec(); }, hasLane},
                              });
}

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

void fillGoMenu(QMenu* menu, const MenuContext& context) {
    Cursor& cursor = context.bench.cursor;
    const Document& document = context.bench.document;
    const auto hasSong = context.hasSong();
    context.actions.add(
        menu, {
                  {"nextChord", Text::tr("&Next Chord"), "Tab", [&] { cursor.stepChord(1); }, hasSong},
                  {"previousChord", Text::tr("&Previous Chord"), "Shift+Tab", [&] { cursor.stepChord(-1); }, hasSong},
                  {"nextBeat", Text::tr("Next Beat"), "Right", [&] { cursor.stepBeat(1); }, hasSong},
                  {"previousBeat", Text::tr("Previous Beat"), "Left", [&] { cursor.stepBeat(-1); }, hasSong},
                  {"nextBar", Text::tr("Next Bar"), "Ctrl+Right", [&] { cursor.stepBar(1); }, hasSong},
                  {"previousBar", Text::tr("Previous Bar"), "Ctrl+Left", [&] { cursor.stepBar(-1); }, hasSong},
                  {"start", Text::tr("&Start"), "Home", [&] { cursor.goToChord(0); }, hasSong},
                  {"end", Text::tr("&End"), "End", [&] { cursor.goToChord(document.project().duration()); }, hasSong},
                  {"laneAbove", Text::tr("Lane Above"), "Up", [&] { cursor.stepLane(-1); }, hasSong},
                  {"laneBelow", Text::tr("Lane Below"), "Down", [&] { cursor.stepLane(1); }, hasSong},
                  {},
                  {"selectNextBeat", Text::tr("Select to the Next Beat"), "Shift+Right",
                   [&] { cursor.extendByBeat(1); }, hasSong},
                  {"selectPreviousBeat", Text::tr("Select to the Previous Beat"), "Shift+Left",
                   [&] { cursor.extendByBeat(-1); }, hasSong},
                  {"selectNextChord", Text::tr("Select to the Next Chord"), "Ctrl+Shift+Right",
                   [&] { cursor.extendByChord(1); }, hasSong},
                  {"selectPreviousChord", Text::tr("Select to the Previous Chord"), "Ctrl+Shift+Left",
                   [&] { cursor.extendByChord(-1); }, hasSong},
                  {"selectAll", Text::tr("Select &All"), "Ctrl+A",
                   [&] { cursor.selectRange(document.project().duration(), 0); }, hasSong},
                  {"selectNothing", Text::tr("&Clear the Selection"), "Esc", [&] { cursor.clearSelection(); }, hasSong},
              });
}

} // namespace chordline::ui
