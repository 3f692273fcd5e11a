#pragma once

#include "app/cli/call.h"
#include "core/formats/label_formats.h"

namespace chordline::cli {

QCommandLineOption formatOption();
/// From --format, or else from the extension of -o; .lab by default.
const LabelFormat& formatOf(const Call& call);
void writeLabels(const Call& call, const Annotations& annotations);

} // namespace chordline::cli
