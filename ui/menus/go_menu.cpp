#include "core/support/error.h"
#include "ui/menus/menus.h"

namespace chordline::ui {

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
