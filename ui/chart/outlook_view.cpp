#include "ui/chart/outlook_view.h"

#include "ui/support/theme.h"

#include <QMouseEvent>

namespace chordline::ui {

OutlookView::OutlookView(const Cursor& cursor, Practice& practice) : m_cursor(cursor), m_practice(practice) {
    setFixedHeight(196);
    setAccessibleName(tr("This chord and the next"));
    setToolTip(tr("Click a diagram for another voicing"));
    connect(&cursor, &Cursor::timeChanged, this, &OutlookView::follow);
    connect(&practice, &Practice::changed, this, [this] {
        follow();
        update();
    });
}

void OutlookView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Chart& chart = m_practice.chart();
    for (const bool isNext : {false, true}) {
        const std::optional<Cell>& cell = isNext ? m_outlook.next : m_outlook.now;
        const QRectF box(isNext ? 0.54 * width() : 0, 0, (isNext ? 0.46 : 0.52) * width(), height());
        painter.setPen(theme().dimText);
        painter.setFont(font());
        const QString next = cell ? tr("In %n beat(s)", nullptr, m_outlook.beatsLeft) : QString();
        painter.drawText(box, Qt::AlignHCenter, isNext ? next : tr("Now"));
        if (!cell)
            continue;
        painter.setPen(isNext ? theme().text : theme().accent);
        drawCentredSymbol(painter, {box.left(), isNext ? 33.0 : 22.0, box.width(), isNext ? 34.0 : 50.0}, cell->symbol);
        drawDiagram(painter, box.adjusted(0, 82, 0, isNext ? -14 : 0), chart.fingering(cell->chord), chart.options,
                    theme().inks());
    }
}

void OutlookView::mousePressEvent(QMouseEvent* event) {
    if (const auto cell = event->pos().x() > width() / 2 ? m_outlook.next : m_outlook.now)
        m_practice.nextVoicing(cell->chord);
}

void OutlookView::follow() {
    m_outlook = outlookAt(m_practice.chart(), m_cursor.time() + timeTolerance);
    const auto nameOf = [](const std::optional<Cell>& cell) { return cell ? cell->symbol.text() : QString(); };
    const QString description = u"%1, %2: %3"_qs.arg(
        nameOf(m_outlook.now), tr("In %n beat(s)", nullptr, m_outlook.beatsLeft), nameOf(m_outlook.next));
    if (description == accessibleDescription())
        return;
    setAccessibleDescription(description);
    update();
}

} // namespace chordline::ui
