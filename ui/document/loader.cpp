#include "ui/document/loader.h"

#include "core/analysis/project_analysis.h"
#include "core/formats/label_formats.h"
#include "core/formats/lyrics.h"
#include "core/formats/project_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace chordline::ui {

Loader::Loader(Document& document, Preferences& preferences) : m_document(document), m_preferences(preferences) {
    connect(&m_job, &Job::failed, this, &Loader::problem);
    connect(&document, &Document::replaced, &m_importJob, &Job::cancel);
    // Undo can bring back another tuning or model, together with its chords; only the evidence has to follow.
    connect(&document, &Document::changed, this, [this] {
        if (m_document.hearing() && !asksForSameAnalysis(m_asked, m_document.project()))
            analyse({});
    });
}

void Loader::open(const Opening& opening) {
    const QString& path = opening.path;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (fileKind(path) == FileKind::Project) {
        openProject([absolute] { return readProjectFile(absolute); }, absolute, false, opening);
        return;
    }
    m_job.start(tr("Opening %1").arg(QFileInfo(path).fileName()), [=, this](const Progress& progress) {
        const auto recording = std::make_shared<const Recording>(Recording::load(absolute, progress));
        return [=, this] {
            Project project;
            project.source = absolute;
            project.fingerprint = recording->fingerprint;
            project.annotator = m_preferences.annotator();
            project.blind = m_preferences.blind();
            project.model = m_preferences.model();
            project.language = m_preferences.language();
            if (opening.prepare)
                opening.prepare(project);
            if (project.blind)
                project.lanes << Lane{tr("My labels"), {}};
            m_document.reset(project, {}, recording);
            m_awaitsFirstAnalysis = true;
            emit opened(absolute);
            analyse({});
            import(opening);
        };
    });
}

void Loader::openKept(const QString& copy, const Opening& opening) {
    const auto read = [copy, blind = m_preferences.blind()] {
        Project project = readProjectFile(copy);
        project.blind |= blind;
        return project;
    };
    openProject(read, {}, false, opening);
}

void Loader::restore(const Project& project, const QString& filePath) {
    openProject([project] { return project; }, filePath, true, {});
}

void Loader::relink(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    m_job.start(tr("Opening %1").arg(QFileInfo(path).fileName()), [=, this](const Progress& progress) {
        const auto recording = std::make_shared<const Recording>(Recording::load(absolute, progress));
        return [=, this] {
            m_document.rebase([&](Project& project) { project.source = absolute; });
            m_document.undoStack().resetClean();
            m_document.setRecording(recording);
            if (!recording->fingerprint.matches(m_document.project().fingerprint))
                emit recordingDiffers();
            analyse({});
        };
    });
}

void Loader::openProject(const std::function<Project()>& read, const QString& filePath, bool modified,
                         const Opening& opening) {
    m_job.start(tr("Opening the project"), [=, this](const Progress& progress) {
        const Project project = read();
        std::shared_ptr<const Recording> recording;
        QString failure;
        try {
            recording = std::make_shared<const Recording>(Recording::load(project.source, progress));
        } catch (const Error& error) {
            failure = error.message();
        }
        return [=, this] {
            m_document.reset(project, filePath, recording);
            if (modified)
                m_document.undoStack().resetClean();
            m_awaitsFirstAnalysis = project.lanes.isEmpty();
            emit opened(filePath.isEmpty() ? project.source : filePath);
            if (!recording)
                emit recordingMissing(failure);
            else if (!recording->fingerprint.matches(project.fingerprint))
                emit recordingDiffers();
            analyse({});
            import(opening);
        };
    });
}

void Loader::import(const Opening& opening) {
    const QStringList& paths = opening.labelFiles;
    m_importJob.start(tr("Importing labels"), [=, this, naming = m_preferences.naming()](const Progress& /*progress*/) {
        QList<Annotations> files;
        QList<Annotations> goodRows;
        QList<Cue> lyrics;
        QStringList failures;
        for (const QString& path : paths) {
            try {
                if (fileKind(path) == FileKind::Lyrics)
                    lyrics = readLyrics(path);
                else
                    files << readAnnotations(path, naming);
                if (const QString name = opening.laneNames.value(paths.indexOf(path));
                    !name.isEmpty() && !files.isEmpty() && files.last().lanes.size() == 1)
                    files.last().lanes[0].name = name;
            } catch (const BadRows& rows) {
                failures << rows.message();
                if (!rows.good().lanes.isEmpty())
                    goodRows << rows.good();
            } catch (const Error& error) {
                failures << error.message();
            }
        }
        return [=, this] {
            if (!lyrics.isEmpty())
                m_document.edit(tr("Import lyrics"), [&](Project& project) { project.lyrics = lyrics; });
            addAnnotations(files, opening.path.isEmpty());
            if (opening.then)
                opening.then();
            if (!failures.isEmpty())
                emit importFailed(failures.join(u'\n'), goodRows);
        };
    });
}

void Loader::addAnnotations(const QList<Annotations>& files, bool isEdit) {
    const qsizetype lanes = m_document.project().lanes.size();
    const auto add = [&](Project& project) {
        for (const Annotations& file : std::views::reverse(files))
            importInto(project, file);
    };
    if (isEdit)
        m_document.edit(tr("Import labels"), add);
    else if (!files.isEmpty())
        m_document.rebase(add);
    if (m_document.project().lanes.size() > lanes)
        emit lanesAdded(0);
}

void Loader::addLaneFrom(const QString& model, const QString& name) {
    Project asked = m_document.project();
    asked.model = model;
    m_job.start(
        tr("Listening for beats and chords"), [=, this, recording = m_document.recording()](const Progress& progress) {
            return [this, name, chords = analyseFor(asked, recording->source, progress).chords] {
                m_document.edit(tr("Add lane"),
                                [&](Project& project) { project.lanes << Lane{project.freeLaneName(name), chords}; });
            };
        });
}

void Loader::analyseAgain(const QString& text, const Document::Change& change) {
    const int before = m_document.revision();
    if (change)
        m_document.edit(text, change);
    analyse([this, text, before, asked = m_document.revision()](const Analysis& analysis) {
        const auto adopt = [&](Project& project) { adoptAnalysis(project, analysis); };
        if (asked != before && asked == m_document.revision())
            m_document.amend(adopt);
        else
            m_document.edit(text, adopt);
        emit analysed();
    });
}

void Loader::analyse(const std::function<void(const Analysis&)>& adopt) {
    m_asked = m_document.project();
    if (!m_document.recording())
        return;
    m_job.start(tr("Listening for beats and chords"), [this, adopt, project = m_asked,
                                                       recording = m_document.recording()](const Progress& progress) {
        const auto hearing =
            std::make_shared<const Hearing>(analyseFor(project, recording->source, progress), project.vocabulary);
        return [this, adopt, hearing] {
            m_document.setHearing(hearing);
            if (std::exchange(m_awaitsFirstAnalysis, false))
                adoptFirstAnalysis(hearing->analysis);
            else if (adopt)
                adopt(hearing->analysis);
        };
    });
}

void Loader::adoptFirstAnalysis(const Analysis& analysis) {
    m_document.rebase([&](Project& project) {
        adoptAnalysis(project, analysis);
        project.lanes << Lane{project.freeLaneName(tr("Recognised")), analysis.chords};
    });
    emit firstHeard();
}

} // namespace chordline::ui
