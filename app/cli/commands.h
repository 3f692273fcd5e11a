#pragma once

#include "app/cli/call.h"

namespace chordline::cli {

Command recogniseCommand();
Command beatsCommand();
Command analyseCommand();
Command featuresCommand();
Command scoreCommand();
Command evaluateCommand();
Command trainCommand();
Command convertCommand();
Command chartCommand();
Command searchCommand();
Command alignCommand();
Command corpusCommand();
Command ngramCommand();
Command reproduceCommand();
Command mirexTrainCommand();
Command mirexTestCommand();

/// Whether any of the words names a PDF file, which takes an application that has fonts.
bool asksForPdf(const QStringList& words);

} // namespace chordline::cli
