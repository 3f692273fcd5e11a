#include "ui/document/comparison.h"

#include "core/timeline/edits.h"

#include <QTimer>

#include <algorithm>

namespace chordline::ui {

Comparison::Comparison(const Document& document, Cursor& cursor) : m_document(document), m_cursor(cursor) {
    // Scoring hours of chords takes longer than a frame, so there it waits until a drag pauses.
    constexpr int mostScoredAtOnce = 1500;
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(250);
    connect(pause, &QTimer::timeout, this, &Comparison::update);
    connect(&cursor, &Cursor::targetChanged, this, [this, pause] {
        if (m_cursor.segments().size() > mostScoredAtOnce)
            pause->start();
        else
            update();
    });
}

void Comparison::update() {
    const Project& project = m_document.project();
    QList<int> shown;
    for (int lane = 0; lane < project.lanes.size(); ++lane)
        if (project.shows(project.lanes[lane]))
            shown.insert(project.lanes[lane].name == m_chosen ? 0 : shown.size(), lane);
    const int reference = shown.size() < 2 ? -1 : shown[0];
    const int estimate = shown.size() < 2 ? -1 : (m_cursor.lane() == reference ? shown[1] : m_cursor.lane());
    const Segments truth = project.lanes.value(reference).segments;
    const Segments guess = project.lanes.value(estimate).segments;
    if (reference == m_reference && estimate == m_estimate && truth == m_referenceChords && guess == m_estimateChords)
        return;
    m_reference = reference;
    m_estimate = estimate;
    m_referenceChords = truth;
    m_estimateChords = guess;
    m_scores = {withGapsAsUnknown(truth), guess};
    m_differences.clear();
    for (const Overlap& piece : overlay(truth, guess))
        if (piece.kind != ErrorKind::None)
            m_differences << Difference{piece.range(), piece.kind};
    emit changed();
}

std::optional<Comparison::Difference> Comparison::selected() const {
    const TimeRange target = m_cursor.target();
    const auto near = overlapping(m_differences, {target.start + timeTolerance, target.end - timeTolerance});
    const auto longest = std::ranges::max_element(near, {}, &TimeRange::length);
    return longest == near.end() ? std::nullopt : std::optional(*longest);
}

void Comparison::useCurrentAsReference() {
    m_chosen = m_document.project().lanes.value(m_cursor.lane()).name;
    update();
}

void Comparison::step(int direction) {
    if (m_differences.isEmpty())
        return;
    const TimeRange from = m_cursor.hasSelection() ? m_cursor.target() : TimeRange{m_cursor.time(), m_cursor.time()};
    const int index = direction > 0 ? firstEndingAfter(m_differences, from.end + timeTolerance)
                                    : firstEndingAfter(m_differences, from.start + timeTolerance) - 1;
    select(m_differences[(index + m_differences.size()) % m_differences.size()]);
}

void Comparison::stepByCost() {
    QList<Difference> order = m_differences;
    std::ranges::stable_sort(order, std::greater(), &TimeRange::length);
    const auto last = std::ranges::find_if(
        order, [&](TimeRange range) { return range == m_lastByCost && range.contains(m_cursor.target().middle()); });
    if (!order.isEmpty())
        select(m_lastByCost = order.end() - last > 1 ? last[1] : order.first());
}

void Comparison::select(TimeRange range) {
    m_cursor.selectRange(range.end, range.start);
    m_cursor.seek(range.start);
    emit m_cursor.navigated();
}

} // namespace chordline::ui
