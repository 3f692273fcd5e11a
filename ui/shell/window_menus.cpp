#include "core/support/error.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/key_sheet.h"
#include "ui/shell/manual.h"
#include "ui/shell/menus.h"
#include "ui/support/widgets.h"

#include <QMessageBox>
#include <QTimer>

namespace chordline::ui {
namespace {

void fillLanguageMenu(QMenu* menu, const MenuContext& context) {
    Preferences::Entry<QString>& chosen = context.bench.preferences.locale;
    for (const auto& [code, name] : {std::pair{QString(), Text::tr("As the &System")},
                                     {u"en"_qs, u"English"_qs},
                                     {u"de"_qs, u"Deutsch"_qs},
                                     {u"es"_qs, u"Español"_qs},
                                     {u"fr"_qs, u"Français"_qs}}) {
        const auto choose = [&chosen, &files = context.files, code = code] {
            chosen.set(code);
            emit files.said(Text::tr("The language changes at the next start. The translations are machine-made."));
        };
        context.actions.add(menu, {{"language" + code.toLatin1(), name, "", choose, {}, [&chosen, code = code] {
                                        return chosen() == code;
                                    }}});
    }
}

void switchPane(const MenuContext& context) {
    if (context.timeline.hasFocus() && context.table.isVisible())
        context.table.setFocus();
    else if (context.timeline.hasFocus() || context.table.hasFocus())
        context.window->findChild<QToolButton*>(u"playButton"_qs)->setFocus(Qt::TabFocusReason);
    else
        context.timeline.setFocus();
}

} // namespace

void fillFileMenu(QMenu* menu, const MenuContext& context) {
    FileCommands& files = context.files;
    context.actions.add(menu, {{"open", Text::tr("&Open…"), "Ctrl+O", [&] { files.chooseAndOpen(); }}});
    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &files, &preferences = context.bench.preferences] {
        recent->clear();
        for (const QString& path : preferences.recentFiles())
            recent->addAction(plainCaption(path), [&files, path] { files.open({path}); });
        recent->addAction(Text::tr("Clear the List"), [&preferences] { preferences.recentFiles.set({}); })
            ->setEnabled(!preferences.recentFiles().isEmpty());
    });
    context.actions.add(
        menu,
        {
            {"openDemo", Text::tr("Open the &Demo Song"), "", [&] { files.openDemo(); }},
            {},
            {"save", Text::tr("&Save Project"), "Ctrl+S", [&] { files.save(); }, context.hasSong()},
            {"saveAs", Text::tr("Save Project &As…"), "Ctrl+Shift+S", [&] { files.saveAs(); }, context.hasSong()},
            {"locate", Text::tr("&Locate Recording…"), "", [&] { files.locateRecording(); }, context.hasSong()},
            {},
            {"importLabels", Text::tr("&Import Labels or Lyrics…"), "Ctrl+I", [&] { files.chooseAndImport(); },
             context.hasSong()},
            {"exportLane", Text::tr("&Export This Lane…"), "Ctrl+Shift+E", [&] { files.exportLanes(false); },
             [&cursor = context.bench.cursor] { return !cursor.segments().isEmpty(); }},
            {"exportLanes", Text::tr("Export All La&nes…"), "", [&] { files.exportLanes(true); }, context.hasLane()},
            {},
            {"close", Text::tr("&Close Song"), "Ctrl+W", [&] { files.closeSong(); }, context.hasSong()},
            {"quit", Text::tr("&Quit"), "Ctrl+Q", [window = context.window] { window->close(); }},
        });
}

void fillViewMenu(QMenu* menu, const MenuContext& context) {
    TimeAxis& axis = context.timeline.axis();
    Cursor& cursor = context.bench.cursor;
    Preferences& preferences = context.bench.preferences;
    LaneTable& table = context.table;
    const auto view = [&views = context.bench.views](const char* id, const QString& text, const char* keys,
                                                     View shown) {
        return ActionTable::Entry{id,   text,
                                  keys, [&views, shown] { views.show(shown); },
                                  {},   [&views, shown] { return views.current() == shown; }};
    };
    const auto zoom = [&](double factor) {
        axis.zoom(factor, axis.view().contains(cursor.time()) ? cursor.time() : axis.view().middle());
    };
    const auto zoomToTarget = [&] {
        const TimeRange target = cursor.target();
        axis.glideTo({target.start - target.length() / 8, target.end + target.length() / 8});
    };
    const auto toggleTable = [&table, &timeline = context.timeline] {
        table.setVisible(!table.isVisible());
        (table.isVisible() ? static_cast<QWidget&>(table) : timeline).setFocus();
    };
    context.actions.add(
        menu,
        {
            view("timelineView", Text::tr("Timeline"), "Ctrl+7", View::Timeline),
            view("chartView", Text::tr("Chart"), "Ctrl+8", View::Chart),
            view("corpusView", Text::tr("Corpus"), "Ctrl+9", View::Corpus),
            {},
            {"zoomIn", Text::tr("Zoom &In"), "Ctrl+1 | Ctrl++ | Ctrl+=", [zoom] { zoom(1.6); }, context.hasSong()},
            {"zoomOut", Text::tr("Zoom &Out"), "Ctrl+3 | Ctrl+-", [zoom] { zoom(1 / 1.6); }, context.hasSong()},
            {"zoomToSelection", Text::tr("Zoom to the &Selection"), "Ctrl+E", zoomToTarget, context.hasSong()},
            {"zoomToSong", Text::tr("Zoom to the &Whole Song"), "Ctrl+F",
             [&] {
                 axis.glideTo({0, axis.duration()});
             },
             context.hasSong()},
            {},
            {"showTable", Text::tr("Lane as a &Table"), "Ctrl+T", toggleTable, context.hasSong(),
             [&] { return !table.isHidden(); }},
            toggleOf("showChroma", Text::tr("&Chroma"), preferences.showsChroma),
            toggleOf("showSpectrum", Text::tr("&Pitch Spectrogram"), preferences.showsSpectrum),
            {"switchPane", Text::tr("&Next Pane"), "F6", [context] { switchPane(context); }, context.hasSong()},
            {},
        });
    QMenu* names = menu->addMenu(Text::tr("Chord Na&mes"));
    addChoices(names, context.actions, preferences.showsHarte,
               {{"everydayNames", Text::tr("&Everyday (Em7/G)")}, {"harteNames", Text::tr("&Harte (E:min7/b3)")}});
    names->addSeparator();
    addChoices(names, context.actions, preferences.naming,
               {{"englishNotes", Text::tr("E&nglish Notes (B♭, B)")},
                {"germanNotes", Text::tr("&German Notes (B, H)")},
                {"solfegeNotes", Text::tr("&Do Re Mi")}});
    addChoices(menu->addMenu(Text::tr("&Appearance")), context.actions, preferences.appearance,
               {{"systemTheme", Text::tr("As the &System")},
                {"lightTheme", Text::tr("&Light")},
                {"darkTheme", Text::tr("&Dark")}});
    fillLanguageMenu(menu->addMenu(Text::tr("&Language")), context);
}

void fillPlaybackMenu(QMenu* menu, const MenuContext& context) {
    Player& player = context.bench.player;
    const auto toggle = [&](const char* id, const QString& text, const char* keys, bool Player::Settings::*setting) {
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

void fillHelpMenu(QMenu* menu, const MenuContext& context) {
    QMainWindow* window = context.window;
    const auto findCommand = [window, &actions = context.actions] {
        CommandPalette palette(actions, window);
        if (palette.exec() == QDialog::Accepted)
            QTimer::singleShot(0, palette.chosen(), &QAction::trigger);
    };
    const auto about = [window] {
        QMessageBox::about(
            window, Text::tr("About Chordline"),
            Text::tr("Chordline %1\n\nFree software under the GNU General Public License, version 3 or later.\n\n"
                     "It builds on the work of Ellis and Weller, Mauch and Dixon, and Harte, and its models learned "
                     "from the McGill Billboard, Isophonics and POP909 data.")
                .arg(QLatin1String(CHORDLINE_VERSION)));
    };
    context.actions.add(menu, {
                                  {"manual", Text::tr("&Manual"), "F1", [window] { showManual(window); }},
                                  {"keys", Text::tr("&Keys"), "? | Shift+F1",
                                   [window, &actions = context.actions] { KeySheet(actions, window).exec(); }},
                                  {"commands", Text::tr("&Find a Command…"), "Ctrl+Shift+P", findCommand},
                                  {"about", Text::tr("&About Chordline"), "", about},
                              });
}

} // namespace chordline::ui
