#include "app/cli/label_output.h"

namespace chordline::cli {

QCommandLineOption formatOption() {
    return {u"format"_qs, Text::tr("The format of the result: %1.").arg(LabelFormat::names().join(u", ")), u"F"_qs};
}

const LabelFormat& formatOf(const Call& call) {
    if (const auto index = call.choice("format", LabelFormat::names()))
        return LabelFormat::all()[*index];
    const LabelFormat* byName = LabelFormat::ofFile(call.text("output"));
    return byName ? *byName : LabelFormat::all().first();
}

void writeLabels(const Call& call, const Annotations& annotations) {
    call.write(formatOf(call).bytes(annotations));
}

} // namespace chordline::cli
