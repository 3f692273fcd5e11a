#include "ui/document/model_library.h"

#include "core/formats/model_file.h"
#include "core/support/error.h"
#include "core/support/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chordline::ui {
namespace {

QDir libraryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/models"_qs};
}

} // namespace

QList<ListedModel> listedModels() {
    const QString beatles = Text::tr("180 Beatles songs");
    QList<ListedModel> models{{{}, Text::tr("Default"), false, {}, Text::tr("Billboard songs and rendered music")},
                              {u"ew3"_qs, Text::tr("ew3: Ellis and Weller's SVM, in all keys"), false, {}, beatles},
                              {u"ew4"_qs, Text::tr("ew4: their SVM, without transposed copies"), false, {}, beatles},
                              {u"hmm"_qs, Text::tr("hmm: their Gaussian baseline"), false, {}, beatles},
                              {u"language"_qs, Text::tr("Chord sequences"), true, {}, Text::tr("Billboard songs")}};
    for (const QFileInfo& file : libraryFolder().entryInfoList({u"*.model"_qs}, QDir::Files, QDir::Time)) {
        try {
            const Model model = readModelFile(file.filePath());
            models << ListedModel{file.filePath(),           model.settings[u"name"_qs].toString(),
                                  model.kind == u"language", file.lastModified(),
                                  model.description,         model.settings[u"scores"_qs].toString()};
        } catch (const Error& error) {
            models << ListedModel{file.filePath(), file.fileName(), false, file.lastModified(), error.message()};
        }
    }
    return models;
}

QList<ListedModel> recognisers() {
    QList<ListedModel> models = listedModels();
    models.removeIf([](const ListedModel& model) { return model.isLanguage; });
    return models;
}

QString addToLibrary(Model model, const QString& name, const QString& scores) {
    model.settings[u"name"_qs] = name;
    model.settings[u"scores"_qs] = scores;
    QString path = libraryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + u".model"_qs);
    libraryFolder().mkpath(u"."_qs);
    writeFile(path, modelFileBytes(model));
    return path;
}

} // namespace chordline::ui
