#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/analysis/song_chords.h"
#include "core/formats/chart_formats.h"
#include "core/formats/lyrics.h"
#include "core/support/modules.h"

namespace chordline::cli {
namespace {

ChartOptions chartOptionsOf(const Call& call) {
    QStringList instruments;
    for (const Instrument& instrument : Instrument::all())
        instruments << instrument.id;
    ChartOptions options;
    options.transpose = int(std::lround(call.number("transpose", -24, 24).value_or(0)));
    options.capo = int(std::lround(call.number("capo", 0, 12).value_or(0)));
    options.style = SymbolStyle(call.choice("symbols", u"everyday harte roman nashville"_qs.split(u' ')).value_or(0));
    options.naming = namingOf(call);
    options.detail = Detail(call.choice("simplify", u"full sevenths triads"_qs.split(u' ')).value_or(0));
    options.instrument = instruments[call.choice("instrument", instruments).value_or(0)];
    options.foldsRepeats = call.has("fold");
    options.leftHanded = call.has("left-handed");
    return options;
}

ExitStatus runChart(const Call& call) {
    const QString path = call.arguments().first();
    const ChartFormat* format = ChartFormat::ofFile(call.has("output") ? call.text("output") : u".txt"_qs);
    if (!format && !asksForPdf({call.text("output")}))
        throw UsageError(Text::tr("a chart's name ends in .pdf, .cho, .txt, .musicxml or .mid"));
    const ChartOptions options = chartOptionsOf(call);
    const QList<Cue> lyrics = call.has("lyrics") ? readLyrics(call.text("lyrics")) : QList<Cue>();
    Project project = projectFor(path, terminalProgress(Text::tr("Analysing")));
    if (call.has("lyrics"))
        project.lyrics = lyrics;
    const Chart chart = makeChart(project, mainLane(project), options);
    if (chart.bars.isEmpty())
        throw Error(path, Text::tr("it has no chords to make a chart of"));
    QByteArray bytes;
    if (format)
        bytes = format->bytes(chart);
    else
        reinterpret_cast<void (*)(const Chart&, QByteArray&)>(
            moduleFunction(u"chordline-drawing"_qs, "chordlineChartPdf"))(chart, bytes);
    call.write(bytes);
    return Done;
}

} // namespace

bool asksForPdf(const QStringList& words) {
    return std::ranges::any_of(words, [](const QString& word) { return word.endsWith(u".pdf", Qt::CaseInsensitive); });
}

Command chartCommand() {
    return {u"chart"_qs,
            u"SOURCE"_qs,
            Text::tr("Write the bar chart of a recording or project: .pdf, .cho, .txt, .musicxml or .mid."),
            {{u"transpose"_qs, Text::tr("Add this many semitones."), u"N"_qs},
             {u"capo"_qs, Text::tr("Write the shapes that are played with a capo at this fret."), u"N"_qs},
             {u"instrument"_qs, Text::tr("For the diagrams: guitar, ukulele, piano, or another tuning."), u"NAME"_qs},
             {u"left-handed"_qs, Text::tr("Mirror the diagrams.")},
             {u"symbols"_qs, Text::tr("One of everyday, harte, roman and nashville."), u"STYLE"_qs},
             namingOption(),
             {u"simplify"_qs, Text::tr("Show only sevenths or triads."), u"LEVEL"_qs},
             {u"fold"_qs, Text::tr("Write identical repeats once.")},
             {u"lyrics"_qs, Text::tr("Timed lyrics from an .lrc file."), u"FILE"_qs}},
            runChart};
}

} // namespace chordline::cli
