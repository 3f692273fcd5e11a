#include "ui/panels/keyboard_view.h"

#include "ui/support/theme.h"

#include <QPainter>

namespace chordline::ui {

KeyboardView::KeyboardView() {
    setFixedHeight(60);
    setAccessibleName(tr("The chord's notes on a keyboard"));
}

void KeyboardView::setChord(const Chord& chord) {
    m_lit.clear();
    const int bass = pitchClassOf(chord.root.pitchClass() + chord.bassInterval());
    if (chord.isPitched())
        m_lit << bass;
    QStringList names;
    for (const Degree degree : chord.degrees()) {
        const int key = bass + pitchClassOf(degree.semitones() - chord.bassInterval());
        if (key != bass)
            m_lit << (degree.semitones() > 12 && key < 12 ? key + 12 : key);
        names << degree.above(chord.root).name();
    }
    setAccessibleDescription(names.join(u' '));
    setToolTip(accessibleDescription());
    update();
}

void KeyboardView::paintEvent(QPaintEvent* /*event*/) {
    constexpr PitchSet blackKeys = 0b010101001010;
    const double keyWidth = width() / 14.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool black : {false, true}) {
        int whites = 0;
        for (int key = 0; key < 24; ++key) {
            const double left = whites * keyWidth;
            whites += contains(blackKeys, key) ? 0 : 1;
            if (contains(blackKeys, key) != black)
                continue;
            const QRectF box = black ? QRectF(left - 0.32 * keyWidth, 0.5, 0.64 * keyWidth, 0.6 * height())
                                     : QRectF(left + 0.5, 0.5, keyWidth - 1, height() - 1);
            const QColor unlit = black ? QColor(0x16181c) : QColor(theme().dark ? 0xe2e5ea : 0xffffff);
            painter.setPen(theme().dark ? theme().background : theme().dimText);
            painter.setBrush(m_lit.contains(key) ? QColor(0x5aa7ff) : unlit);
            painter.drawRoundedRect(box, 2, 2);
            if (!m_lit.contains(key))
                continue;
            painter.setBrush(QColor(0x16181c));
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(QPointF(box.center().x(), box.bottom() - 8), 2.5, 2.5);
        }
    }
}

} // namespace chordline::ui
