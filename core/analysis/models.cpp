#include "core/analysis/models.h"

#include "core/formats/model_file.h"
#include "core/language/chord_language.h"
#include "core/support/error.h"

#include <QFile>

namespace chordline {

const QStringList& builtInModelNames() {
    static const QStringList names{u"default"_qs, u"ew3"_qs, u"ew4"_qs, u"hmm"_qs};
    return names;
}

Model loadModel(const QString& nameOrPath) {
    if (builtInModelNames().contains(nameOrPath) || nameOrPath == u"rhythm" || nameOrPath == u"language")
        return readModelFile(u":/models/%1.model"_qs.arg(nameOrPath));
    if (!QFile::exists(nameOrPath))
        throw Error(nameOrPath,
                    Text::tr("it is neither a file nor a built-in model (%1)").arg(builtInModelNames().join(u", ")));
    return readModelFile(nameOrPath);
}

std::shared_ptr<const TriadTable> loadTriadTable(const QString& nameOrPath) {
    const auto load = [&] { return std::make_shared<const TriadTable>(triadTableOf(loadModel(nameOrPath))); };
    if (nameOrPath != u"language")
        return nameOrPath == u"none" ? nullptr : load();
    static const auto builtIn = load();
    return builtIn;
}

Model modelFor(const Source& source, const std::optional<Model>& chosen) {
    if (chosen)
        return *chosen;
    return loadModel(source.stored && source.stored->kind == FeatureKind::BeatChroma ? u"ew3"_qs : u"default"_qs);
}

} // namespace chordline
