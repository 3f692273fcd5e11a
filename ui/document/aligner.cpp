#include "ui/document/aligner.h"

namespace chordline::ui {

Aligner::Aligner(Document& document, Cursor& cursor) : m_document(document), m_cursor(cursor) {
    connect(&document, &Document::replaced, this, [this] {
        m_waiting.reset();
        end();
    });
    connect(&document, &Document::changed, this, &Aligner::inspectWaiting);
    connect(&cursor, &Cursor::targetChanged, this, [this] {
        if (isActive() && (m_cursor.lane() != m_lane || m_document.project().lanes.value(m_lane).name != m_name))
            end();
    });
}

Alignment Aligner::alignment() const {
    return m_document.project().lanes.value(m_lane).alignment;
}

void Aligner::begin() {
    m_lane = m_cursor.lane();
    m_name = m_document.project().lanes.value(m_lane).name;
    m_before = alignment();
    m_pins = {};
    ++m_series;
    emit changed();
}

void Aligner::end() {
    m_job.cancel();
    m_lane = -1;
    emit changed();
}

void Aligner::cancel() {
    set(m_before);
    end();
}

void Aligner::set(const Alignment& alignment) {
    m_pins = {};
    apply(alignment, true);
}

void Aligner::apply(const Alignment& alignment, bool final) {
    const auto change = [&](Project& project) {
        if (isActive() && project.lanes[m_lane].alignment != alignment)
            project.lanes[m_lane].realign(alignment);
    };
    if (final)
        m_document.edit(tr("Align labels"), change, m_series);
    else
        m_document.preview(change);
}

void Aligner::pin(double original, double time, bool final) {
    TimeMap pins = m_pins;
    pins.pin({original, time});
    const double speed = alignment().map.speed();
    apply({pins.anchors.size() > 1 ? pins : TimeMap::linear(time - speed * original, speed), alignment().semitones},
          final);
    if (final)
        m_pins = pins;
    emit changed();
}

void Aligner::shift(const Alignment& from, double seconds, bool final) {
    m_pins = {};
    apply({from.map.withLine(from.map.offset() + seconds, from.map.speed()), from.semitones}, final);
}

void Aligner::find(AlignMode mode) {
    search(m_document.project().lanes.value(m_lane).original(), mode, [this](const FoundAlignment& result) {
        if (!result.isAnotherSong())
            set(result.alignment);
        emit found(result);
    });
}

void Aligner::inspect(int lane) {
    m_waiting = m_document.project().lanes.value(lane);
    inspectWaiting();
}

void Aligner::inspectWaiting() {
    if (!m_waiting || !m_document.hearing())
        return;
    const Lane lane = *m_waiting;
    m_waiting.reset();
    // A few chords prove nothing either way.
    if (lane.segments.size() < 8)
        return;
    search(lane.segments, AlignMode::Linear, [this, name = lane.name](const FoundAlignment& result) {
        if (result.isAnotherSong() || result.isWorthOffering())
            emit misfit(name, result);
    });
}

void Aligner::search(const Segments& labels, AlignMode mode, const std::function<void(const FoundAlignment&)>& done) {
    if (!m_document.hearing())
        return;
    m_job.start(tr("Aligning"), [=, hearing = m_document.hearing()](const Progress& progress) {
        return [done, result = findAlignment(ChordFit(hearing->analysis.evidence), labels, mode, progress)] {
            done(result);
        };
    });
}

} // namespace chordline::ui
