// libFuzzer's entry into each parser. $PARSER is the extension of the input, or "name" for typed text.

#include "core/chart/progression.h"
#include "core/formats/chart_formats.h"
#include "core/formats/corpus.h"
#include "core/formats/feature_file.h"
#include "core/formats/label_formats.h"
#include "core/formats/lyrics.h"
#include "core/formats/model_file.h"
#include "core/formats/project_file.h"
#include "core/harmony/name_reading.h"
#include "core/support/file_kinds.h"

#include <QTemporaryDir>

using namespace chordline;

namespace {

void readName(const QString& text) {
    for (const NoteNaming naming : {NoteNaming::English, NoteNaming::German, NoteNaming::Solfege}) {
        const Chord chord = readChordName(text, naming);
        everydayName(chord.transposed(5), naming);
        symbolOf(chord, {}, SymbolStyle::Roman);
        if (Chord::parse(chord.label()) != chord)
            qFatal("a chord does not read back from its label");
        Progression(text + u" F#"_qs, naming).findIn({});
    }
}

void readFileAt(const QString& path) {
    if (isFeatureFile(path)) {
        readFeatureFile(path);
    } else if (path.endsWith(u".model")) {
        readModelFile(path);
    } else if (fileKind(path) == FileKind::Manifest) {
        manifestText(readCorpus(path), path);
    } else if (fileKind(path) == FileKind::Lyrics) {
        readLyrics(path);
    } else if (fileKind(path) == FileKind::Project) {
        const Project project = readProjectFile(path);
        chartText(makeChart(project, project.lanes.value(0).original(), {}));
    } else {
        const Annotations annotations = readAnnotations(path);
        for (const LabelFormat& format : LabelFormat::all())
            labelFiles(path, annotations, format);
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QTemporaryDir folder;
    static const QString parser = qEnvironmentVariable("PARSER");
    QFile file(folder.filePath(u"input."_qs + parser));
    try {
        if (parser == u"name")
            readName(QString::fromUtf8(data, qsizetype(size)));
        else if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(data, qint64(size)) >= 0)
            readFileAt(file.fileName());
    } catch (const Error&) {
        // Refusing is the right answer to most inputs.
        return 0;
    }
    return 0;
}
