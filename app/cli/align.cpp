#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "app/cli/label_output.h"
#include "core/analysis/corpus_alignment.h"

#include <QJsonArray>

namespace chordline::cli {
namespace {

ExitStatus alignWholeCorpus(const Call& call, AlignMode mode) {
    const auto [corpus, problems] = alignCorpus(readCorpus(call.arguments().first()), modelOf(call), mode,
                                                call.text("output"), terminalProgress(Text::tr("Aligning")));
    for (const QString& problem : problems)
        printError(problem);
    QJsonArray tracks;
    for (const Track& track : corpus.tracks) {
        QJsonObject entry{{u"id"_qs, track.id}};
        for (const QString& column : {u"offset"_qs, u"speed"_qs, u"semitones"_qs, u"confidence"_qs})
            entry[column] = track[column].isEmpty() ? QJsonValue() : track[column].toDouble();
        tracks << entry;
    }
    if (call.has("json"))
        Call::print(QJsonObject{{u"tracks"_qs, tracks}});
    return problems.isEmpty() ? Done : BadInput;
}

ExitStatus runAlign(const Call& call) {
    const auto mode = AlignMode(call.choice("mode", {u"linear"_qs, u"warp"_qs}).value_or(0));
    if (call.arguments().size() == 1 && !call.has("output"))
        throw UsageError(Text::tr("a corpus needs -o FOLDER, and a source needs its labels"));
    if (call.arguments().size() == 1)
        return alignWholeCorpus(call, mode);

    Track track;
    track.source = call.arguments().at(0);
    track.tuningCents = tuningOf(call);
    Annotations annotations = readAnnotations(call.arguments().at(1));
    requireChords(call.arguments().at(1), annotations);
    const ChordFit fit = chordFitOf(track, modelOf(call), terminalProgress(Text::tr("Aligning")));
    const FoundAlignment found = findAlignment(fit, annotations.lanes.first().segments, mode);
    if (found.isAnotherSong())
        printError(Text::tr("these labels seem to belong to another song, so they are left as they are"));
    if (call.has("output") || !call.has("json"))
        writeLabels(call, aligned(annotations, found.alignment));
    if (call.has("json"))
        Call::print(found.json());
    return Done;
}

} // namespace

Command alignCommand() {
    return {u"align"_qs,
            u"SOURCE|CORPUS [LABELS]"_qs,
            Text::tr("Correct the offset, speed and key of labels made on another copy."),
            {{u"mode"_qs, Text::tr("linear, or warp to follow drift too."), u"M"_qs},
             modelOption(),
             tuningOption(),
             formatOption(),
             {u"json"_qs, Text::tr("Print the correction as JSON.")}},
            runAlign};
}

} // namespace chordline::cli
