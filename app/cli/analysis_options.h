#pragma once

#include "app/cli/call.h"
#include "core/analysis/analysis.h"
#include "core/harmony/chord_names.h"

// The options that every command which analyses a source shares.
namespace chordline::cli {

QCommandLineOption modelOption();
QCommandLineOption vocabularyOption();
QCommandLineOption tuningOption();
QCommandLineOption languageOption();
QCommandLineOption namingOption();

std::optional<Model> modelOf(const Call& call);
std::optional<double> tuningOf(const Call& call);
Vocabulary vocabularyOf(const Call& call);
NoteNaming namingOf(const Call& call);
AnalysisOptions optionsOf(const Call& call);

/// Reads the options once, and then analyses any number of sources, from any thread.
class Analyser {
public:
    explicit Analyser(const Call& call);

    Analysis operator()(const QString& path, const Progress& progress) const;
    /// The call's only argument, with progress on the terminal.
    static Analysis run(const Call& call);

private:
    AnalysisOptions m_options;
    std::optional<Model> m_model;
};

} // namespace chordline::cli
