#pragma once

#include "ui/workbench.h"

class QWidget;

// Short forms that each make one undo step.
namespace chordline::ui {

void askForLaneName(Workbench& bench, QWidget* parent);
/// Of the section that starts at the playhead, which it begins if there is none.
void askForSectionName(Workbench& bench, QWidget* parent);
void askForKey(Workbench& bench, QWidget* parent);
void askForTuning(Workbench& bench, QWidget* parent);
/// The annotator, the model and the vocabulary.
void askForProjectSettings(Workbench& bench, QWidget* parent);

} // namespace chordline::ui
