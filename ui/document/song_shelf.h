#pragma once

#include "ui/document/document.h"

#include <QSettings>

namespace chordline::ui {

/// "My songs": every song that was opened, how it was being practised, and the corrections that have no project file.
class SongShelf : public QObject {
    Q_OBJECT

public:
    struct Song {
        QString source;
        /// Its project, if it has one, and else its recording.
        QString path;
        std::optional<Key> key;
        int tempo;
        QDateTime opened;
    };

    explicit SongShelf(Document& document);

    /// The latest first.
    QList<Song> songs() const;
    /// With its kept corrections.
    void remove(const QString& source);

    /// The open song's settings.
    QVariantMap practice() const;
    void setPractice(const QVariantMap& practice);

    /// Where a recording's corrections are kept, if it has any.
    static QString copyOf(const QString& source);
    void noteOpenedFromCopy();
    /// The open song has no project file, and keeping it would replace nothing that it does not contain.
    bool mayKeep() const;
    /// Throws Error.
    void keep();

signals:
    void changed();

private:
    void record();
    bool ownsCopy() const;
    QString entry(const char* name) const;

    Document& m_document;
    QSettings m_index;
    QDateTime m_copyTime;
};

} // namespace chordline::ui
