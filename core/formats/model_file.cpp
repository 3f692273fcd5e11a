#include "core/formats/model_file.h"

#include "core/support/error.h"
#include "core/support/files.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QtEndian>

namespace chordline {
namespace {

constexpr int modelFormatVersion = 1;
constexpr QStringView modelFormatName = u"chordline-model";

QByteArray checksumOf(const QByteArray& content) {
    return QCryptographicHash::hash(content, QCryptographicHash::Md5);
}

} // namespace

Model readModelFile(const QString& path) {
    const QByteArray bytes = readFile(path);
    if (!bytes.left(64).contains(modelFormatName.toLatin1()))
        throw Error(path, Text::tr("it is not a Chordline model"));
    const QCborValue file = QCborValue::fromCbor(bytes);
    if (file[u"version"_qs].toDouble() > modelFormatVersion)
        throw Error(path, Text::tr("it was made by a newer version of Chordline"));
    const QByteArray packed = file[u"content"_qs].toByteArray();
    const QCborValue content = QCborValue::fromCbor(packed);
    const QByteArray weights = content[u"weights"_qs].toByteArray();
    if (file[u"md5"_qs].toByteArray() != checksumOf(packed) || weights.size() < qsizetype(sizeof(float)))
        throw Error(path, Text::tr("the model is damaged"));
    Model model{content[u"kind"_qs].toString(), content[u"settings"_qs].toMap().toVariantMap(),
                std::vector<float>(weights.size() / sizeof(float)), content[u"description"_qs].toString()};
    qFromLittleEndian<float>(weights.data(), std::ssize(model.weights), model.weights.data());
    return model;
}

QByteArray modelFileBytes(const Model& model) {
    QByteArray weights(qsizetype(model.weights.size() * sizeof(float)), Qt::Uninitialized);
    qToLittleEndian<float>(model.weights.data(), std::ssize(model.weights), weights.data());
    const QCborMap content{{u"kind"_qs, model.kind},
                           {u"description"_qs, model.description},
                           {u"settings"_qs, QCborMap::fromVariantMap(model.settings)},
                           {u"weights"_qs, weights}};
    const QByteArray packed = content.toCborValue().toCbor();
    const QCborMap file{{u"format"_qs, modelFormatName.toString()},
                        {u"version"_qs, modelFormatVersion},
                        {u"md5"_qs, checksumOf(packed)},
                        {u"content"_qs, packed}};
    return file.toCborValue().toCbor();
}

} // namespace chordline
