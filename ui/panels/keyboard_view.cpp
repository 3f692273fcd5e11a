#include "ui/panels/keyboard_view.h"

#include "ui/support/theme.h"

#include <QPainter>

namespace chordline::ui {

KeyboardView::KeyboardView() {
    setFixedHeight(60);
    setAccessibleName(tr("The chord's notes on a keyboard"));
}

void KeyboardView::setChord(const Chord& chord) {
    const std::vector<Fingering> inversions = fingeringsOf(chord, Instrument::withId(u"piano"_qs));
    m_lit = inversions.empty() ? QList<int>() : inversions.front().places;
    QStringList names;
    for (const Degree degree : chord.degrees())
        names << degree.above(chord.root).name();
    setAccessibleDescription(names.join(u' '));
    setToolTip(accessibleDescription());
    update();
}

void KeyboardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawKeyboard(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), m_lit, theme().inks());
}

} // namespace chordline::ui
