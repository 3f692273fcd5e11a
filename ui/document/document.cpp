#include "ui/document/document.h"

#include "core/formats/project_file.h"

#include <QFileInfo>

namespace chordline::ui {

/// Holds the project on the other side of a change, and swaps it in for undo and redo alike.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& text, Project after, int series)
        : QUndoCommand(text), m_document(document), m_other(std::move(after)), m_series(series) {}

    void redo() override { m_document.setProject(std::exchange(m_other, m_document.m_committed)); }
    void undo() override { redo(); }
    int id() const override { return m_series > 0 ? m_series : -1; }
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

    void rebase(const Change& change) const { change(m_other); }

private:
    Document& m_document;
    mutable Project m_other;
    int m_series;
};

Document::Document() {
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    m_undoStack.disconnect();
}

std::optional<double> Document::tuningCents() const {
    return m_shown.tuningCents || !m_hearing ? m_shown.tuningCents : m_hearing->analysis.chroma.tuningCents;
}

bool Document::fileChangedElsewhere() const {
    return QFileInfo::exists(m_filePath) && QFileInfo(m_filePath).lastModified() != m_fileTime;
}

void Document::reset(const Project& project, const QString& filePath, std::shared_ptr<const Recording> recording) {
    emit aboutToBeReplaced();
    m_undoStack.clear();
    m_filePath = filePath;
    m_fileTime = QFileInfo(filePath).lastModified();
    m_hearing.reset();
    m_committed = m_shown = project;
    ++m_revision;
    emit replaced();
    setRecording(std::move(recording));
    emit fileStateChanged();
}

void Document::setRecording(std::shared_ptr<const Recording> recording) {
    m_recording = std::move(recording);
    emit recordingChanged();
    setHearing({});
}

void Document::setHearing(std::shared_ptr<const Hearing> hearing) {
    m_hearing = std::move(hearing);
    emit changed();
}

void Document::saveAs(const QString& path) {
    writeProjectFile(path, m_committed);
    m_filePath = path;
    m_fileTime = QFileInfo(path).lastModified();
    m_undoStack.setClean();
    emit fileStateChanged();
}

void Document::edit(const QString& text, const Change& change, int series) {
    Project after = m_committed;
    change(after);
    if (after == m_committed)
        endPreview();
    else
        m_undoStack.push(new Step(*this, text, std::move(after), series));
}

void Document::amend(const Change& change) {
    Project after = m_committed;
    change(after);
    if (after == m_committed)
        return;
    if (m_undoStack.isClean())
        m_undoStack.resetClean();
    setProject(after);
}

void Document::rebase(const Change& change) {
    for (int index = 0; index < m_undoStack.count(); ++index)
        static_cast<const Step*>(m_undoStack.command(index))->rebase(change);
    Project after = m_committed;
    change(after);
    setProject(after);
}

void Document::preview(const Change& change) {
    m_shown = m_committed;
    change(m_shown);
    emit changed();
}

void Document::endPreview() {
    if (isPreviewing())
        preview([](Project& /*unchanged*/) {});
}

void Document::setProject(const Project& project) {
    m_committed = m_shown = project;
    ++m_revision;
    emit changed();
}

} // namespace chordline::ui
