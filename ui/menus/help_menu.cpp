#include "core/support/error.h"
#include "ui/help/command_palette.h"
#include "ui/help/key_sheet.h"
#include "ui/help/manual.h"
#include "ui/menus/menus.h"

#include <QMessageBox>
#include <QTimer>

namespace chordline::ui {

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
