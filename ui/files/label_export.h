#pragma once

#include "ui/files/file_commands.h"

namespace chordline::ui {

/// The current lane, or all that are shown.
void exportLanes(const Workbench& bench, FileCommands& files, QWidget* window, bool all);

} // namespace chordline::ui
