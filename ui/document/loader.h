#pragma once

#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/document/preferences.h"

namespace chordline::ui {

/// Fills the document from files and analyses, in worker threads. The open song stays until the next one has loaded.
class Loader : public QObject {
    Q_OBJECT

public:
    Loader(Document& document, Preferences& preferences);

    Job& job() { return m_job; }
    bool isBusy() const { return m_job.isRunning() || m_importJob.isRunning(); }

    /// A recording, feature file or project, with label files that become lanes.
    void open(const QString& path, const QStringList& labelFiles = {});
    /// Unsaved work, which belongs to the project file `filePath` if that is not empty.
    void restore(const Project& project, const QString& filePath);
    /// Links the open project to its recording in another place.
    void relink(const QString& path);
    void importLabels(const QStringList& paths);
    /// Makes a change of model, tuning or vocabulary, and then the analysis that follows from it, as one undo step.
    void analyseAgain(const QString& text, const Document::Change& change = {});

signals:
    void opened(const QString& path);
    void analysed();
    void lanesAdded(int first);
    void recordingMissing(const QString& message);
    void recordingDiffers();
    void problem(const QString& message);

private:
    void openProject(const std::function<Project()>& read, const QString& filePath, bool modified,
                     const QStringList& labelFiles);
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
