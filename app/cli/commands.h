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

} // namespace chordline::cli
