#include "core/support/error.h"
#include "ui/menus/menus.h"

namespace chordline::ui {

void fillPlaybackMenu(QMenu* menu, const MenuContext& context) {
    Player& player = context.bench.player;
    const auto toggle = [&](const char* id, const QString& text, const char* keys, bool Player::Settings::* setting) {
        return ActionTable::Entry{
            id,
            text,
            keys,
            [&player, setting] { player.adjust([&](auto& settings) { settings.*setting = !(settings.*setting); }); },
            context.hasSong(),
            [&player, setting] { return player.settings().*setting; }};
    };
    const auto changeSpeed = [&](int step) {
        return [&player, step] {
            player.adjust(
                [&](auto& settings) { settings.speedPercent = step == 0 ? 100 : settings.speedPercent + step; });
        };
    };
    const auto playTarget = [&player, &cursor = context.bench.cursor, &entry = context.inspector.entry()] {
        player.audition(cursor.target(), entry.draft().value_or(Draft()).chord);
    };
    context.actions.add(
        menu,
        {
            {"play", Text::tr("&Play or Pause"), "Space", [&] { player.toggle(); }, context.hasSong()},
            {"playTarget", Text::tr("Play This &Chord"), "Ctrl+Space | Ctrl+Return", playTarget, context.hasSong()},
            {"loop", Text::tr("&Loop the Selection"), "L", [&] { player.toggleLoop(); }, context.hasSong(),
             [&] { return player.loop().has_value(); }},
            {},
            toggle("hearChords", Text::tr("&Hear the Chords"), "P", &Player::Settings::playsChords),
            toggle("hearClick", Text::tr("Hear a Clic&k"), "M", &Player::Settings::playsClick),
            {"levels", Text::tr("Le&vels…"), "Shift+M",
             [window = context.window] { window->findChild<QToolButton*>(u"levels"_qs)->showMenu(); },
             context.hasSong()},
            {},
            {"slower", Text::tr("&Slower"), "Ctrl+PgDown", changeSpeed(-10), context.hasSong()},
            {"faster", Text::tr("&Faster"), "Ctrl+PgUp", changeSpeed(10), context.hasSong()},
            {"normalSpeed", Text::tr("&Normal Speed"), "Ctrl+Home", changeSpeed(0), context.hasSong()},
        });
}

} // namespace chordline::ui
