#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/recording.h"
#include "core/recognition/adaptation.h"
#include "core/recognition/chord_choices.h"
#include "core/timeline/edits.h"

#include <QDateTime>
#include <QUndoStack>

namespace chordline::ui {

/// An analysis, with what is derived from it once and consulted often.
struct Hearing {
    Analysis analysis;

    SongLearner learner;

    Hearing(Analysis heard, Vocabulary vocabulary)
        : analysis(std::move(heard)), learner(analysis.evidence, analysis.chroma, analysis.chords, vocabulary) {}
    ~Hearing() = default;
    Q_DISABLE_COPY_MOVE(Hearing)
};

/// The open song. Every change goes through the undo stack; views only listen.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    Document();
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    bool isOpen() const { return !m_shown.source.isEmpty(); }
    const Project& project() const { return m_shown; }
    const BeatGrid& grid() const { return m_shown.grid.value; }
    /// Both are null until they have been loaded.
    const std::shared_ptr<const Recording>& recording() const { return m_recording; }
    const std::shared_ptr<const Hearing>& hearing() const { return m_hearing; }
    /// As set by a person, or else as estimated.
    std::optional<double> tuningCents() const;
    /// Empty until the project is saved.
    const QString& filePath() const { return m_filePath; }
    bool isModified() const { return !m_undoStack.isClean(); }
    bool fileChangedElsewhere() const;
    QUndoStack& undoStack() { return m_undoStack; }
    /// Rises with every change, undo and redo included.
    int revision() const { return m_revision; }

    void reset(const Project& project, const QString& filePath, std::shared_ptr<const Recording> recording);
    void setRecording(std::shared_ptr<const Recording> recording);
    void setHearing(std::shared_ptr<const Hearing> hearing);
    /// Throws Error, and then stays modified.
    void saveAs(const QString& path);

    /// One undo step, unless it changes nothing. Steps in a row with the same `series` above 0 become one.
    void edit(const QString& text, const Change& change, int series = 0);
    /// Adds a consequence to the last undo step.
    void amend(const Change& change);
    /// Makes a change that is nobody's work, such as the first analysis, in every state that undo and redo can reach.
    void rebase(const Change& change);

    /// Shows a change while it is being dragged. The next preview or edit replaces it.
    void preview(const Change& change);
    void endPreview();
    bool isPreviewing() const { return m_shown != m_committed; }

signals:
    void aboutToBeReplaced();
    /// Another song, or none.
    void replaced();
    void recordingChanged();
    void changed();
    /// Its name or whether it is modified.
    void fileStateChanged();

private:
    class Step;

    void setProject(const Project& project);

    Project m_committed;
    Project m_shown;
    std::shared_ptr<const Recording> m_recording;
    std::shared_ptr<const Hearing> m_hearing;
    QString m_filePath;
    QDateTime m_fileTime;
    int m_revision = 0;
    QUndoStack m_undoStack;
};

} // namespace chordline::ui
