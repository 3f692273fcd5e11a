#include "ui/document/recovery.h"

#include "core/formats/project_file.h"
#include "core/support/error.h"
#include "core/support/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace chordline::ui {
namespace {

QDir recoveryRoot() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/recovery"_qs};
}

QString copyIn(const QString& folder) {
    return folder + u"/unsaved.chordline"_qs;
}

QString ownerIn(const QString& folder) {
    return folder + u"/belongs-to"_qs;
}

} // namespace

Recovery::Recovery(Document& document)
    : m_document(document), m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder + u".lock"_qs) {
    recoveryRoot().mkpath(u"."_qs);
    m_lock.tryLock();
    m_timer.setSingleShot(true);
    m_timer.setInterval(500);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    // The timer is not restarted, so a stream of edits cannot put the copy off.
    const auto schedule = [this] {
        if (!m_timer.isActive())
            m_timer.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::fileStateChanged, this, schedule);
    connect(&m_job, &Job::failed, this, &Recovery::failed);
}

Recovery::~Recovery() {
    // The window went without asking, as when the desktop shuts down: the last edits still have to be kept.
    m_job.wait();
    if (m_timer.isActive()) {
        m_job.cancel();
        write();
        m_job.wait();
    }
}

QList<Recovery::Leftover> Recovery::leftovers() {
    QList<Leftover> found;
    for (const QFileInfo& entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.absoluteFilePath();
        QLockFile lock(folder + u".lock"_qs);
        lock.setStaleLockTime(0);
        try {
            if (lock.tryLock())
                found << Leftover{folder, readProjectFile(copyIn(folder)),
                                  QString::fromUtf8(readFile(ownerIn(folder)))};
        } catch (const Error&) {
            // It died before its first copy was whole, or the copy is a newer version's to restore.
            continue;
        }
    }
    return found;
}

void Recovery::discard(const Leftover& leftover) {
    QDir(leftover.folder).removeRecursively();
}

void Recovery::takeOver(const Leftover& leftover) {
    m_takenOver = leftover;
}

void Recovery::clear() {
    m_timer.stop();
    m_job.wait();
    QDir(m_folder).removeRecursively();
    if (m_takenOver && m_takenOver->project.source == m_document.project().source) {
        discard(*m_takenOver);
        m_takenOver.reset();
    }
}

void Recovery::write() {
    if (m_job.isRunning()) {
        m_timer.start();
        return;
    }
    if (!m_document.isModified()) {
        QDir(m_folder).removeRecursively();
        return;
    }
    const bool replaces = m_takenOver && m_takenOver->project.source == m_document.project().source;
    m_job.start(tr("Keeping a copy"),
                [folder = m_folder, project = m_document.project(), owner = m_document.filePath(),
                 replaced = replaces ? std::exchange(m_takenOver, {}) : std::nullopt](const Progress& /*progress*/) {
                    QDir().mkpath(folder);
                    writeFile(ownerIn(folder), owner.toUtf8());
                    writeProjectFile(copyIn(folder), project);
                    if (replaced)
                        discard(*replaced);
                    return [] {};
                });
}

} // namespace chordline::ui
