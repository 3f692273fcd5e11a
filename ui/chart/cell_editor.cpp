#include "ui/chart/cell_editor.h"

#include "core/harmony/name_reading.h"
#include "ui/drawing/chord_drawing.h"

#include <QKeyEvent>

namespace chordline::ui {

CellEditor::CellEditor(Workbench& bench, const Practice& practice, QWidget* parent)
    : QLineEdit(parent), m_bench(bench), m_practice(practice) {
    setAccessibleName(tr("Chord name"));
    setMaxLength(60);
    hide();
    connect(&bench.document, &Document::replaced, this, &CellEditor::end);
}

void CellEditor::begin(const Cell& cell, QRect box, const QString& letters) {
    m_cell = cell;
    setFont(chartFont(0.5 * box.height(), QFont::DemiBold));
    box.setWidth(std::max(box.width(), 3 * box.height()));
    box.moveRight(std::min(box.right(), parentWidget()->width()));
    setGeometry(box);
    setText(letters.isEmpty() ? everydayName(cell.chord, m_bench.preferences.naming()) : letters);
    setModified(!letters.isEmpty());
    if (letters.isEmpty())
        selectAll();
    show();
    setFocus();
}

void CellEditor::finish() {
    commit();
    end();
}

bool CellEditor::event(QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Tab && key != Qt::Key_Escape)
        return QLineEdit::event(event);
    if (key == Qt::Key_Escape || commit())
        end();
    if (key == Qt::Key_Tab && isHidden())
        emit movedOn(m_cell.end);
    return true;
}

void CellEditor::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        finish();
}

bool CellEditor::commit() {
    if (!isModified() || text().trimmed().isEmpty())
        return true;
    try {
        Chord chord = readChordName(text(), m_bench.preferences.naming());
        if (const int shift = m_practice.chart().options.shift(); shift != 0 && chord.isPitched())
            chord =
                keyAt(m_bench.project().keys.value, m_cell.middle()).value_or(Key()).spelled(chord.transposed(-shift));
        setModified(false);
        m_bench.editor.label(m_cell, chord);
        return true;
    } catch (const Error& error) {
        emit m_bench.editor.said(error.message());
        return false;
    }
}

void CellEditor::end() {
    setModified(false);
    if (hasFocus())
        emit left();
    hide();
}

} // namespace chordline::ui
