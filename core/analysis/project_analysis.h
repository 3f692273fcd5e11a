#pragma once

#include "core/analysis/analysis.h"
#include "core/timeline/project.h"

namespace chordline {

/// With the project's model, tuning and vocabulary. Throws Error.
Analysis analyseFor(const Project& project, const Source& source, const Progress& progress = {});
bool asksForSameAnalysis(const Project& a, const Project& b);

/// Takes over whatever no person has typed, imported, checked or moved.
void adoptAnalysis(Project& project, const Analysis& analysis);

} // namespace chordline
