#include "ui/files/file_commands.h"

#include "core/formats/lab.h"
#include "core/support/file_kinds.h"

#include "core/support/error.h"
#include "core/support/files.h"

#include "ui/support/widgets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace chordline::ui {
namespace {

QString filterFor(const QString& name, std::initializer_list<FileKind> kinds) {
    QStringList patterns;
    for (const FileKind kind : kinds)
        patterns << namePatterns(kind);
    return u"%1 (%2);;%3 (*)"_qs.arg(name, patterns.join(u' '), FileCommands::tr("All files"));
}

QString demoFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

} // namespace

FileCommands::FileCommands(Workbench& bench, NoticeBar& notices, QWidget* window)
    : m_bench(bench), m_notices(notices), m_window(window) {
    const NoticeBar::Answer locate{tr("Locate the Recording…"), [this] { locateRecording(); }};
    connect(&bench.loader, &Loader::opened, this, &FileCommands::remember);
    connect(&bench.loader, &Loader::problem, &notices, &NoticeBar::postProblem);
    connect(&bench.loader, &Loader::importFailed, this,
            [this](const QString& message, const QList<Annotations>& goodRows) {
                const NoticeBar::Answer import{tr("Import the Good Rows"),
                                               [this, goodRows] { m_bench.loader.addAnnotations(goodRows); }};
                m_notices.post(u"problem"_qs, message, goodRows.isEmpty() ? QList<NoticeBar::Answer>() : QList{import});
            });
    connect(&bench.document, &Document::recordingChanged, this, [this] {
        m_notices.dismiss(u"recording"_qs);
        m_notices.dismiss(u"problem"_qs);
    });
    connect(&bench.loader, &Loader::recordingMissing, this, [this, locate](const QString& message) {
        m_notices.post(u"recording"_qs,
                       tr("The labels are all here, but the recording could not be opened. %1").arg(message), {locate});
    });
    connect(&bench.loader, &Loader::recordingDiffers, this, [this, locate] {
        const auto adopt = [this] {
            m_bench.document.edit(tr("Use this recording"), [&](Project& project) {
                project.fingerprint = m_bench.document.recording()->fingerprint;
            });
        };
        m_notices.post(u"recording"_qs,
                       tr("%1 is not the recording that this project was made on, so the labels may not fit.")
                           .arg(m_bench.project().source),
                       {locate, {tr("Use This One"), adopt}});
    });
    connect(&bench.recovery, &Recovery::failed, this, [this](const QString& message) {
        m_notices.post(u"copy"_qs,
                       tr("The safety copy of your work could not be written, so save soon. %1").arg(message));
    });
}

void FileCommands::open(const QStringList& paths) {
    if (!paths.isEmpty() && (QFileInfo(paths.first()).isDir() || fileKind(paths.first()) == FileKind::Manifest)) {
        emit corpusChosen(paths);
        return;
    }
    QStringList labels;
    QStringList songs;
    for (const QString& path : paths)
        (fileKind(path) == FileKind::Labels || fileKind(path) == FileKind::Lyrics ? labels : songs) << path;
    if (songs.size() > 1)
        emit said(tr("One song opens at a time; this is the first of %1.").arg(songs.size()));
    if (!songs.isEmpty())
        openSong({songs.first(), labels});
    else if (m_bench.document.isOpen())
        m_bench.loader.importLabels(labels);
    else if (!labels.isEmpty())
        m_notices.postProblem(tr("%1 holds labels. Open its recording first, or both together.").arg(labels.first()));
}

void FileCommands::openSong(Loader::Opening opening) {
    if (!mayLeave())
        return;
    const QString copy = SongShelf::copyOf(opening.path);
    if (!QFileInfo::exists(copy)) {
        m_bench.loader.open(opening);
        return;
    }
    opening.then = [this, then = opening.then] {
        m_bench.shelf.noteOpenedFromCopy();
        emit said(tr("Opened with the changes that were kept in My Songs."));
        if (then)
            then();
    };
    m_bench.loader.openKept(copy, opening);
}

void FileCommands::chooseAndOpen() {
    const QString filter =
        filterFor(tr("Recordings, projects and labels"),
                  {FileKind::Recording, FileKind::Project, FileKind::Features, FileKind::Labels, FileKind::Manifest});
    open(QFileDialog::getOpenFileNames(m_window, tr("Open"),
                                       QFileInfo(m_bench.preferences.recentFiles().value(0)).path(), filter));
}

void FileCommands::openDemo() {
    // Projects link to a recording by its path, so the demo needs one.
    const QString song = demoFolder() + u"/Demo song.ogg"_qs;
    try {
        QDir().mkpath(demoFolder());
        writeFile(song, readFile(u":/demo/demo.ogg"_qs));
        open({song});
    } catch (const Error& error) {
        m_notices.postProblem(error.message());
    }
}

void FileCommands::chooseAndImport() {
    m_bench.loader.importLabels(
        QFileDialog::getOpenFileNames(m_window, tr("Import Labels"), QFileInfo(suggestedPath({})).path(),
                                      filterFor(tr("Labels and lyrics"), {FileKind::Labels, FileKind::Lyrics})));
}

void FileCommands::locateRecording() {
    const QString title = tr("Locate %1").arg(QFileInfo(m_bench.project().source).fileName());
    const QString path =
        QFileDialog::getOpenFileName(m_window, title, QFileInfo(suggestedPath({})).path(),
                                     filterFor(tr("Recordings"), {FileKind::Recording, FileKind::Features}));
    if (!path.isEmpty())
        m_bench.loader.relink(path);
}

bool FileCommands::save() {
    emit aboutToStore();
    if (m_bench.document.filePath().isEmpty())
        return saveAs();
    if (m_bench.document.fileChangedElsewhere()) {
        const auto answer = QMessageBox::warning(m_window, tr("Save"),
                                                 tr("The project file has been changed by another program or window "
                                                    "since it was opened. Replace those changes with yours?"),
                                                 QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
        if (answer != QMessageBox::Yes)
            return saveAs();
    }
    return saveTo(m_bench.document.filePath());
}

bool FileCommands::saveAs() {
    emit aboutToStore();
    const QString path = askWhereToSave(m_window, tr("Save Project"), suggestedPath(u"chordline"_qs),
                                        {{tr("Chordline project"), u"chordline"_qs}});
    // Only that extension opens as a project.
    if (!path.isEmpty() && fileKind(path) != FileKind::Project) {
        m_notices.postProblem(tr("Nothing was saved: a project's name has to end in .chordline."));
        return false;
    }
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveBesideRecording() {
    emit aboutToStore();
    const QString path = suggestedPath(u"chordline"_qs);
    return m_bench.document.filePath().isEmpty() && !QFileInfo::exists(path) ? saveTo(path) : save();
}

bool FileCommands::saveTo(const QString& path) {
    try {
        m_bench.document.saveAs(path);
        m_notices.dismiss(u"problem"_qs);
        remember(path);
        emit saved(path);
        return true;
    } catch (const Error& error) {
        m_notices.post(u"problem"_qs, tr("Nothing was saved. %1").arg(error.message()),
                       {{tr("Save Elsewhere…"), [this] { saveAs(); }}});
        return false;
    }
}

bool FileCommands::keepInMySongs() {
    try {
        m_bench.shelf.keep();
        return true;
    } catch (const Error& error) {
        m_notices.postProblem(tr("Nothing was saved. %1").arg(error.message()));
        return false;
    }
}

void FileCommands::exportTo(const QString& path, const std::function<void()>& write) {
    if (path.isEmpty())
        return;
    try {
        if (isSameFile(path, m_bench.project().source) || isSameFile(path, m_bench.document.filePath()))
            throw Error(path, tr("an export cannot replace the recording or the project"));
        write();
        emit said(tr("Exported to %1").arg(path));
    } catch (const Error& error) {
        m_notices.postProblem(error.message());
    }
}

void FileCommands::closeSong() {
    if (!mayLeave())
        return;
    m_bench.loader.job().cancel();
    m_bench.document.reset({}, {}, {});
}

bool FileCommands::mayLeave() {
    emit aboutToStore();
    if (!m_bench.document.isModified())
        return true;
    if (m_bench.views.current() == View::Chart && m_bench.shelf.mayKeep() && keepInMySongs())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Work"),
                         tr("Save your work on “%1”?").arg(sourceName(m_bench.project().source)),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* keep =
        m_bench.shelf.mayKeep() ? question.addButton(tr("&Keep in My Songs"), QMessageBox::AcceptRole) : nullptr;
    const int answer = question.exec();
    if (keep && question.clickedButton() == keep)
        return keepInMySongs();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::offerRecovery() {
    const QList<Recovery::Leftover> leftovers = Recovery::leftovers();
    for (int index = 0; index < std::min<qsizetype>(3, leftovers.size()); ++index) {
        const Recovery::Leftover& leftover = leftovers[index];
        const auto restore = [this, leftover] {
            if (!mayLeave())
                return;
            m_bench.recovery.takeOver(leftover);
            m_bench.loader.restore(leftover.project, leftover.filePath);
        };
        m_notices.post(
            u"recovery%1"_qs.arg(index),
            tr("Chordline stopped before your work on “%1” was saved.").arg(sourceName(leftover.project.source)),
            {{tr("Restore It"), restore}, {tr("Discard It"), [leftover] { Recovery::discard(leftover); }}});
    }
}

void FileCommands::remember(const QString& path) {
    constexpr int kept = 10;
    QStringList recent = m_bench.preferences.recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    m_bench.preferences.recentFiles.set(recent.mid(0, kept));
}

QString FileCommands::suggestedPath(const QString& suffix) const {
    const QString beside =
        m_bench.document.filePath().isEmpty() ? m_bench.project().source : m_bench.document.filePath();
    const QDir folder = beside.startsWith(demoFolder()) ? QDir::home() : QFileInfo(beside).dir();
    return folder.filePath(sourceName(beside) + u'.' + suffix);
}

} // namespace chordline::ui
