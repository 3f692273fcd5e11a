#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "app/cli/label_output.h"

namespace chordline::cli {
namespace {

ExitStatus runConvert(const Call& call) {
    const LabelFormat& format = formatOf(call);
    const auto semitones = int(std::lround(call.number("transpose", -24, 24).value_or(0)));
    const NoteNaming naming = namingOf(call);
    const QString input = call.arguments().first();
    Annotations annotations = readAnnotations(input, naming);
    if (!format.holdsManyLanes)
        requireChords(input, annotations);
    annotations = aligned(annotations, {{}, semitones});

    const qsizetype lanes = annotations.lanes.size();
    if (const auto lane = call.count("lane"); lane && *lane > lanes)
        throw Error(input, Text::tr("it has only %1 lanes").arg(lanes));
    if (call.has("lane"))
        annotations.lanes = {annotations.lanes[call.count("lane").value_or(1) - 1]};
    if (call.has("all-lanes") && call.has("output")) {
        for (const auto& [path, bytes] : labelFiles(call.text("output"), annotations, format))
            call.writeTo(path, bytes);
        return Done;
    }
    if (annotations.lanes.size() > 1 && !format.holdsManyLanes)
        printError(
            Text::tr("this is the first of %1 lanes; --lane N takes another, and --all-lanes with -o writes each")
                .arg(lanes));
    writeLabels(call, annotations);
    return Done;
}

} // namespace

Command convertCommand() {
    return {u"convert"_qs,
            u"IN"_qs,
            Text::tr("Write a label file or a project's lanes in another format."),
            {formatOption(),
             {u"transpose"_qs, Text::tr("Add this many semitones."), u"N"_qs},
             {u"lane"_qs, Text::tr("Only this lane, counting from 1."), u"N"_qs},
             {u"all-lanes"_qs, Text::tr("A file for each lane, where the format holds only one.")},
             namingOption()},
            runConvert};
}

} // namespace chordline::cli
