#pragma once

#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QLockFile>
#include <QTimer>

namespace chordline::ui {

/// Keeps a copy of unsaved work, never more than about a second old, for the next start after a crash.
/// Each running window locks its own folder, so a folder whose lock is stale belongs to one that died.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Leftover {
        QString folder;
        Project project;
        /// The project file that the work belongs to, if it was ever saved.
        QString filePath;
    };

    explicit Recovery(Document& document);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest first.
    static QList<Leftover> leftovers();
    static void discard(const Leftover& leftover);
    /// Discards it once this window has a copy of its own.
    void takeOver(const Leftover& leftover);
    /// The person chose to drop the unsaved work, or there is none.
    void clear();

signals:
    void failed(const QString& message);

private:
    void write();

    Document& m_document;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_timer;
    Job m_job;
    std::optional<Leftover> m_takenOver;
};

} // namespace chordline::ui
