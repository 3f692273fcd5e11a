#include "core/support/error.h"
#include "ui/files/label_export.h"
#include "ui/menus/menus.h"
#include "ui/support/widgets.h"

namespace chordline::ui {

void fillFileMenu(QMenu* menu, const MenuContext& context) {
    FileCommands& files = context.files;
    const auto exporting = [&](bool all) {
        return [context, all] { exportLanes(context.bench, context.files, context.window, all); };
    };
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
        menu, {
                  {"openDemo", Text::tr("Open the &Demo Song"), "", [&] { files.openDemo(); }},
                  {},
                  {"save", Text::tr("&Save Project"), "Ctrl+S", [&] { files.save(); }, context.hasSong()},
                  {"saveAs", Text::tr("Save Project &As…"), "Ctrl+Shift+S", [&] { files.saveAs(); }, context.hasSong()},
                  {"locate", Text::tr("&Locate Recording…"), "", [&] { files.locateRecording(); }, context.hasSong()},
                  {},
                  {"importLabels", Text::tr("&Import Labels or Lyrics…"), "Ctrl+I", [&] { files.chooseAndImport(); },
                   context.hasSong()},
                  {"exportLane", Text::tr("&Export This Lane…"), "Ctrl+Shift+E", exporting(false),
                   [&cursor = context.bench.cursor] { return !cursor.segments().isEmpty(); }},
                  {"exportLanes", Text::tr("Export All La&nes…"), "", exporting(true), context.hasLane()},
                  {},
                  {"close", Text::tr("&Close Song"), "Ctrl+W", [&] { files.closeSong(); }, context.hasSong()},
                  {"quit", Text::tr("&Quit"), "Ctrl+Q", [window = context.window] { window->close(); }},
              });
}

} // namespace chordline::ui
