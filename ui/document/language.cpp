#include "ui/document/language.h"

#include "core/analysis/models.h"

#include <algorithm>

namespace chordline::ui {

Language::Language(const Document& document, Cursor& cursor) : m_document(document), m_cursor(cursor) {
    connect(&cursor, &Cursor::targetChanged, this, &Language::update);
}

std::vector<ChordLanguage::Guess> Language::whatFollows(int count) const {
    const Project& project = m_document.project();
    const auto before = overlapping(m_cursor.segments(), {0, m_cursor.target().start});
    if (!m_model || project.blind || std::ranges::none_of(before, &Chord::isPitched, &Segment::chord))
        return {};
    std::vector<ChordLanguage::Guess> guesses =
        m_model->whatFollows(m_cursor.segments(), m_cursor.target().start, count);
    if (const auto key = keyAt(project.keys.value, m_cursor.target().start))
        for (ChordLanguage::Guess& guess : guesses)
            if (std::ranges::none_of(m_read, [&](const Segment& used) { return used.chord == guess.chord; }))
                guess.chord = key->spelled(guess.chord);
    return guesses;
}

bool Language::isSurprising(const Segment& segment) const {
    const auto index = indexAt(m_surprises, segment.middle());
    return index && m_surprises[*index] == static_cast<const TimeRange&>(segment);
}

void Language::update() {
    const Project& project = m_document.project();
    const QString name = project.language == u"none" ? Project().language : project.language;
    const Segments lane = project.blind ? Segments() : m_cursor.segments();
    // A reading that is under way is followed by one of the latest state.
    if (m_job.isRunning() || m_document.isPreviewing() || (name == m_name && lane == m_read))
        return;
    if (std::exchange(m_name, name) != name)
        m_model.reset();
    m_read = lane;
    m_job.start(tr("Reading the chords"), [this, name, lane, known = m_model](const Progress& /*progress*/) {
        const auto model = known ? known : std::make_shared<const ChordLanguage>(loadModel(name));
        QList<TimeRange> surprises;
        const std::vector<float> bits = model->surprises(lane);
        for (int index = 0; index < lane.size(); ++index)
            if (bits[index] > ChordLanguage::surprisingBits)
                surprises << lane[index];
        return [this, model, surprises] {
            m_model = model;
            m_surprises = surprises;
            update();
            emit changed();
        };
    });
}

} // namespace chordline::ui
