#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/analysis/song_chords.h"
#include "core/chart/progression.h"

namespace chordline::cli {
namespace {

ExitStatus runSearch(const Call& call) {
    const Progression progression(call.arguments()[1], namingOf(call));
    ExitStatus status = Done;
    QString rows;
    for (const SongChords& song : chordsOfFolder(call.arguments().first(), terminalProgress(Text::tr("Analysing")))) {
        if (!song.problem.isEmpty()) {
            printError(song.problem);
            status = BadInput;
        }
        for (const Progression::Place& place : progression.findIn(song.chords))
            rows += u"%1\t%2\t%3\n"_qs.arg(song.path, QString::number(place.start, 'f', 2), place.chords);
    }
    call.write(rows.toUtf8());
    return status;
}

} // namespace

Command searchCommand() {
    return {u"search"_qs,
            u"FOLDER PROGRESSION"_qs,
            Text::tr("Find a progression, such as \"ii V I\", in any key in a folder of songs."),
            {namingOption()},
            runSearch};
}

} // namespace chordline::cli
