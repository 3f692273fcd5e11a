#pragma once

#include "core/formats/annotations.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/document/preferences.h"

namespace chordline::ui {

/// Fills the document from files and analyses, in worker threads. The open song stays until the next one has loaded.
class Loader : public QObject {
    Q_OBJECT

public:
    struct Opening {
        /// A recording, feature file or project.
        QString path;
        /// They become lanes, with these names if there are any. That is not unsaved work.
        QStringList labelFiles = {};
        QStringList laneNames = {};
        /// Settings for a new project.
        Document::Change prepare = {};
        std::function<void()> then = {};
    };

    Loader(Document& document, Preferences& preferences);

    Job& job() { return m_job; }
    bool isBusy() const { return m_job.isRunning() || m_importJob.isRunning(); }

    void open(const Opening& opening);
    /// The recording with the corrections that were kept for it, which are not unsaved work.
    void openKept(const QString& copy, const Opening& opening);
    /// Unsaved work, which belongs to the project file `filePath` if that is not empty.
    void restore(const Project& project, const QString& filePath);
    /// Links the open project to its recording in another place.
    void relink(const QString& path);
    /// Label files of any format, and lyrics.
    void importLabels(const QStringList& paths) { import({{}, paths}); }
    /// Any model, by what loadModel() takes.
    void addLaneFrom(const QString& model, const QString& name);
    void addAnnotations(const QList<Annotations>& files, bool isEdit = true);
    /// Makes a change of model, tuning or vocabulary, and then the analysis that follows from it, as one undo step.
    void analyseAgain(const QString& text, const Document::Change& change = {});

signals:
    void opened(const QString& path);
    void firstHeard();
    void analysed();
    void lanesAdded(int first);
    void recordingMissing(const QString& message);
    void recordingDiffers();
    /// `goodRows` is what could be read of the files that have wrong rows.
    void importFailed(const QString& message, const QList<chordline::Annotations>& goodRows);
    void problem(const QString& message);

private:
    void openProject(const std::function<Project()>& read, const QString& filePath, bool modified,
                     const Opening& opening);
    void import(const Opening& opening);
    void analyse(const std::function<void(const Analysis&)>& adopt);
    void adoptFirstAnalysis(const Analysis& analysis);

    Document& m_document;
    Preferences& m_preferences;
    Job m_job;
    Job m_importJob;
    /// The settings of the last analysis that was asked for.
    Project m_asked;
    bool m_awaitsFirstAnalysis = false;
};

} // namespace chordline::ui
