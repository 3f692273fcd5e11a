#include "ui/panels/chord_entry.h"

#include "core/harmony/completion.h"
#include "core/harmony/name_reading.h"
#include "core/support/error.h"

#include <QKeyEvent>

namespace chordline::ui {

ChordEntry::ChordEntry(Workbench& bench) : m_bench(bench) {
    setAccessibleName(tr("Chord name"));
    setPlaceholderText(tr("Type a chord, such as Em7/G"));
    setMaxLength(60);
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_edited = true;
        suggest();
        read();
    });
    connect(&bench.document, &Document::replaced, this, &ChordEntry::end);
}

void ChordEntry::begin(const QString& letters) {
    if (m_bench.cursor.lane() < 0)
        return;
    setFocus();
    const auto segment = m_bench.cursor.segment();
    start(letters.isEmpty() && segment ? segment->chord.label() : letters);
    m_edited = !letters.isEmpty();
    if (!m_edited)
        selectAll();
}

void ChordEntry::choose(const Chord& chord) {
    m_bench.editor.label(m_bench.cursor.target(), chord, m_heldUntil);
    end();
}

void ChordEntry::finish() {
    if (m_draft) {
        commit();
        end();
    }
}

void ChordEntry::start(const QString& text) {
    // The target is pinned, so that playback cannot carry it away while the name is typed.
    if (!m_bench.cursor.hasSelection())
        m_bench.cursor.selectChordAt(m_bench.cursor.time());
    m_edited = false;
    setText(text);
    suggest();
    read();
}

void ChordEntry::read() {
    m_draft = Draft{text().trimmed(), {}, {}};
    try {
        if (!m_draft->text.isEmpty())
            m_draft->chord = readChordName(text(), m_bench.preferences.naming());
    } catch (const Error& error) {
        m_draft->problem = error.message();
    }
    emit draftChanged();
}

void ChordEntry::suggest() {
    constexpr int shown = 5;
    m_suggestions = m_bench.editor.likelyChords();
    if (!text().isEmpty())
        m_suggestions = completeChordName(text(), m_bench.preferences.naming(), m_suggestions, shown);
    m_suggestions.resize(std::min<std::size_t>(m_suggestions.size(), shown));
    m_highlighted = -1;
}

void ChordEntry::walkSuggestions(int direction) {
    const int count = int(m_suggestions.size());
    if (count == 0)
        return;
    // The first suggestion is often what is typed already.
    const bool atFirst =
        m_highlighted < 0 && m_draft && m_draft->chord && m_draft->chord->soundsLike(m_suggestions.front());
    m_highlighted =
        ((atFirst || direction < 0 ? std::max(0, m_highlighted) : m_highlighted) + direction + count) % count;
    m_edited = true;
    setText(m_suggestions[m_highlighted].label());
    read();
}

bool ChordEntry::commit() {
    if (!m_draft || !m_edited || m_draft->text.isEmpty())
        return true;
    if (!m_draft->chord)
        return false;
    const TimeRange target = m_bench.cursor.target();
    m_edited = false;
    m_bench.editor.label(target, *m_draft->chord, std::exchange(m_heldUntil, target.end));
    return true;
}

void ChordEntry::moveOn(const std::function<void()>& step) {
    if (commit()) {
        step();
        start({});
    }
}

void ChordEntry::end() {
    m_draft.reset();
    m_heldUntil.reset();
    clear();
    emit draftChanged();
    if (hasFocus())
        emit left();
}

bool ChordEntry::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && event->type() == QEvent::KeyPress && (key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab)) {
        moveOn([&] { m_bench.cursor.stepChord(key->key() == Qt::Key_Tab ? 1 : -1, m_bench.player.isPlaying()); });
        return true;
    }
    // With nothing typed, undo means the last chord, not the text.
    if (key && event->type() == QEvent::ShortcutOverride && !m_edited &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        m_heldUntil.reset();
        return false;
    }
    return QLineEdit::event(event);
}

void ChordEntry::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (commit())
            end();
        break;
    case Qt::Key_Escape:
        end();
        break;
    case Qt::Key_Space:
        moveOn([&] {
            m_bench.cursor.stepBeat(event->modifiers().testFlag(Qt::ShiftModifier) && !m_edited ? -1 : 1,
                                    m_bench.player.isPlaying());
        });
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        walkSuggestions(event->key() == Qt::Key_Down ? 1 : -1);
        break;
    default:
        QLineEdit::keyPressEvent(event);
    }
}

void ChordEntry::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (!m_draft)
        start({});
}

void ChordEntry::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    const QList<Qt::FocusReason> temporary{Qt::ActiveWindowFocusReason, Qt::PopupFocusReason, Qt::MenuBarFocusReason};
    if (!temporary.contains(event->reason()))
        finish();
}

} // namespace chordline::ui
