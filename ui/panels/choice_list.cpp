#include "ui/panels/choice_list.h"

#include "ui/support/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace chordline::ui {
namespace {

constexpr int choiceHeight = 30;
constexpr int listenWidth = 28;

} // namespace

ChoiceList::ChoiceList(const Preferences& preferences) : m_preferences(preferences) {
    setFixedHeight(5 * choiceHeight);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Chords to choose from"));
    setToolTip(tr("Click a chord to take it, or its triangle to hear it first"));
}

void ChoiceList::setChoices(std::vector<Alternative> choices, bool numbered, int highlighted) {
    m_choices = std::move(choices);
    m_numbered = numbered;
    m_highlighted = highlighted;
    update();
}

void ChoiceList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < int(m_choices.size()); ++index) {
        const auto& [chord, probability] = m_choices[index];
        const QRectF box(1, index * choiceHeight + 1, width() - 2, choiceHeight - 4);
        painter.setPen(index == m_highlighted ? QPen(theme().accent, 2) : QPen(Qt::NoPen));
        painter.setBrush(theme().background);
        painter.drawRoundedRect(box, 5, 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().chordColour(chord));
        painter.drawRoundedRect(
            QRectF(box.topLeft(), QSizeF(5 + (box.width() - 75) * probability.value_or(0), box.height())), 4, 4);

        const QRectF text = box.adjusted(10, 0, -listenWidth, 0);
        painter.setPen(theme().text);
        painter.drawText(text, Qt::AlignVCenter,
                         (m_numbered ? u"%1   "_qs.arg(index + 1) : QString()) + m_preferences.nameOf(chord));
        painter.setPen(theme().dimText);
        const QString otherName =
            m_preferences.showsHarte() ? everydayName(chord, m_preferences.naming()) : chord.label();
        painter.drawText(text, Qt::AlignVCenter | Qt::AlignRight,
                         probability ? u"%1%"_qs.arg(qRound(100 * *probability)) : otherName);

        const QPointF tip(box.right() - 9, box.center().y());
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().dimText);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(-8, -4.5), tip + QPointF(-8, 4.5)}));
    }
}

void ChoiceList::mousePressEvent(QMouseEvent* event) {
    const auto index = std::size_t(event->position().y() / choiceHeight);
    if (index >= m_choices.size() || event->button() != Qt::LeftButton)
        return;
    const Chord chord = m_choices[index].chord;
    if (event->position().x() > width() - listenWidth)
        emit previewed(chord);
    else
        emit chosen(chord);
}

} // namespace chordline::ui
