#include "ui/document/learner.h"

#include "core/timeline/edits.h"

namespace chordline::ui {

Learner::Learner(Document& document, Cursor& cursor, const Preferences& preferences)
    : m_document(document), m_cursor(cursor), m_preferences(preferences) {
    connect(&document, &Document::changed, this, &Learner::prepare);
    connect(&document, &Document::changed, this, [this] {
        if (m_document.revision() == m_revision)
            return;
        m_job.cancel();
        if (!std::exchange(m_changes, {}).isEmpty())
            emit changesChanged();
    });
}

void Learner::prepare() {
    const auto& hearing = m_document.hearing();
    if (!hearing || !m_preferences.learns() || m_prepared.lock() == hearing)
        return;
    m_prepared = hearing;
    m_preparation.start(tr("Learning"), [hearing](const Progress& progress) {
        hearing->learner.prepare(progress);
        return [] {};
    });
}

void Learner::learn(int lane) {
    const Project& project = m_document.project();
    if (!m_preferences.learns() || !m_document.hearing() || lane < 0 ||
        countUnchecked(project.lanes[lane].segments) == 0)
        return;
    m_lane = lane;
    m_revision = m_document.revision();
    m_before = project.lanes[lane].segments;
    m_job.start(tr("Learning"), [this, hearing = m_document.hearing(), segments = m_before,
                                 project](const Progress& progress) {
        const Segments learned = hearing->learner.relearn(segments, project.grid.value, project.keys.value, progress);
        return [this, learned] { adopt(learned); };
    });
}

void Learner::adopt(const Segments& learned) {
    m_document.amend([&](Project& project) { project.lanes[m_lane].segments = learned; });
    m_revision = m_document.revision();
    m_changes = relabelledRanges(m_before, learned);
    emit changesChanged();
}

void Learner::goToNextChange() {
    if (m_changes.isEmpty())
        return;
    m_cursor.setLane(m_lane);
    m_cursor.goToChord(
        m_changes[firstEndingAfter(m_changes, m_cursor.target().end + timeTolerance) % m_changes.size()].middle());
}

void Learner::keepOnlyTheFix() {
    if (m_changes.isEmpty())
        return;
    Segments kept = m_before;
    for (Segment& segment : kept)
        segment.adjusted = segment.adjusted || !overlapping(m_changes, segment).empty();
    m_document.amend([&](Project& project) { project.lanes[m_lane].segments = kept; });
}

} // namespace chordline::ui
