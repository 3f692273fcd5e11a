#include "core/support/error.h"
#include "ui/menus/menus.h"
#include "ui/panels/replace_dialog.h"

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

} // namespace chordline::ui
