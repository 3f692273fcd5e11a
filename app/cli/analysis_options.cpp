#include "app/cli/analysis_options.h"

#include "core/analysis/models.h"

namespace chordline::cli {

QCommandLineOption modelOption() {
    return {u"model"_qs, Text::tr("A model file, or one of %1.").arg(builtInModelNames().join(u", ")), u"MODEL"_qs};
}

QCommandLineOption vocabularyOption() {
    return {u"vocabulary"_qs, Text::tr("Name only these chords: %1.").arg(vocabularyNames().join(u", ")), u"V"_qs};
}

QCommandLineOption tuningOption() {
    return {u"tuning"_qs, Text::tr("Cents above A = 440 Hz, in place of the estimate."), u"CENTS"_qs};
}

std::optional<Model> modelOf(const Call& call) {
    return call.has("model") ? std::optional(loadModel(call.text("model"))) : std::nullopt;
}

std::optional<double> tuningOf(const Call& call) {
    return call.number("tuning", -1200, 1200);
}

Vocabulary vocabularyOf(const Call& call) {
    return Vocabulary(call.choice("vocabulary", vocabularyNames()).value_or(int(Vocabulary::Full)));
}

QCommandLineOption languageOption() {
    return {u"language"_qs, Text::tr("The model of chord sequences to decode with: a file, or none."), u"MODEL"_qs};
}

QCommandLineOption namingOption() {
    return {u"names"_qs, Text::tr("How notes are named: english, german or solfege."), u"NAMES"_qs};
}

NoteNaming namingOf(const Call& call) {
    return NoteNaming(call.choice("names", {u"english"_qs, u"german"_qs, u"solfege"_qs}).value_or(0));
}

AnalysisOptions optionsOf(const Call& call) {
    AnalysisOptions options{vocabularyOf(call), tuningOf(call)};
    if (call.has("language"))
        options.language = call.text("language");
    return options;
}

Analyser::Analyser(const Call& call) : m_options(optionsOf(call)), m_model(modelOf(call)) {}

Analysis Analyser::operator()(const QString& path, const Progress& progress) const {
    const Source source = Source::load(path, progress.part(0, 0.4));
    return analyse(source, modelFor(source, m_model), m_options, progress.part(0.4, 1));
}

Analysis Analyser::run(const Call& call) {
    return Analyser(call)(call.arguments().first(), terminalProgress(Text::tr("Analysing")));
}

} // namespace chordline::cli
