#include "ui/document/song_shelf.h"

#include "core/formats/project_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace chordline::ui {
namespace {

QDir shelfFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/songs"_qs};
}

QString idOf(const QString& source) {
    const QByteArray path = QDir::cleanPath(QFileInfo(source).absoluteFilePath()).toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Md5).toHex());
}

} // namespace

SongShelf::SongShelf(Document& document)
    : m_document(document), m_index(shelfFolder().filePath(u"index.ini"_qs), QSettings::IniFormat) {
    connect(&document, &Document::replaced, this, [this] {
        m_copyTime = {};
        if (m_document.isOpen())
            m_index.setValue(entry("opened"), QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
        record();
        emit changed();
    });
    connect(&document, &Document::changed, this, [this] {
        if (!m_document.isPreviewing())
            record();
    });
    connect(&document, &Document::fileStateChanged, this, [this] {
        // A project that was saved from the kept copy holds all that was in it.
        if (m_copyTime.isValid() && !m_document.filePath().isEmpty() && ownsCopy())
            QFile::remove(copyOf(m_document.project().source));
        record();
    });
}

QList<SongShelf::Song> SongShelf::songs() const {
    QList<Song> songs;
    for (const QString& id : m_index.childGroups()) {
        const auto text = [&](const char* name) { return m_index.value(id + u'/' + QLatin1String(name)).toString(); };
        if (!text("source").isEmpty())
            songs << Song{text("source"), text("path"), Key::parse(text("key")), text("tempo").toInt(),
                          QDateTime::fromString(text("opened"), Qt::ISODateWithMs)};
    }
    std::ranges::sort(songs, std::greater(), &Song::opened);
    return songs;
}

void SongShelf::remove(const QString& source) {
    m_index.remove(idOf(source));
    QFile::remove(copyOf(source));
    emit changed();
}

QVariantMap SongShelf::practice() const {
    return m_index.value(entry("practice")).toMap();
}

void SongShelf::setPractice(const QVariantMap& practice) {
    if (m_document.isOpen() && practice != this->practice())
        m_index.setValue(entry("practice"), practice);
}

QString SongShelf::copyOf(const QString& source) {
    return shelfFolder().filePath(idOf(source) + u".chordline"_qs);
}

void SongShelf::noteOpenedFromCopy() {
    m_copyTime = QFileInfo(copyOf(m_document.project().source)).lastModified();
}

bool SongShelf::mayKeep() const {
    return m_document.filePath().isEmpty() && ownsCopy();
}

void SongShelf::keep() {
    shelfFolder().mkpath(u"."_qs);
    writeProjectFile(copyOf(m_document.project().source), m_document.project());
    noteOpenedFromCopy();
}

void SongShelf::record() {
    if (!m_document.isOpen())
        return;
    const Project& project = m_document.project();
    const auto set = [this](const char* name, const QString& text) {
        if (!text.isEmpty() && m_index.value(entry(name)) != text)
            m_index.setValue(entry(name), text);
    };
    set("source", project.source);
    set("path", m_document.filePath().isEmpty() ? project.source : m_document.filePath());
    if (project.showsKeys() && !project.keys.value.isEmpty())
        set("key", project.keys.value.first().key.label());
    if (const auto tempo = project.grid.value.tempo())
        set("tempo", QString::number(qRound(*tempo)));
}

bool SongShelf::ownsCopy() const {
    return QFileInfo(copyOf(m_document.project().source)).lastModified() == m_copyTime;
}

QString SongShelf::entry(const char* name) const {
    return idOf(m_document.project().source) + u'/' + QLatin1String(name);
}

} // namespace chordline::ui
