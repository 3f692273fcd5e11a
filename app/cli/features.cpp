#include "app/cli/analysis_options.h"
#include "app/cli/commands.h"
#include "core/formats/feature_file.h"

namespace chordline::cli {
namespace {

ExitStatus runFeatures(const Call& call) {
    const auto kind = call.choice("kind", {u"nnls"_qs, u"beatchroma"_qs});
    if (!kind || !call.has("output"))
        throw UsageError(Text::tr("features needs --kind and -o FILE.npy"));
    const auto tuning = tuningOf(call);
    const Progress progress = terminalProgress(Text::tr("Analysing"));
    const Source source = Source::load(call.arguments().first(), progress.part(0, 0.6));
    call.write(
        featureFileBytes(source.chroma(FeatureKind(*kind), !call.has("unwhitened"), tuning, progress.part(0.6, 1))));
    return Done;
}

} // namespace

Command featuresCommand() {
    return {u"features"_qs,
            u"SOURCE"_qs,
            Text::tr("Write chroma as a NumPy array."),
            {{u"kind"_qs, Text::tr("nnls or beatchroma."), u"KIND"_qs},
             {u"unwhitened"_qs, Text::tr("Beat chroma without spectral whitening.")},
             tuningOption()},
            runFeatures};
}

} // namespace chordline::cli
