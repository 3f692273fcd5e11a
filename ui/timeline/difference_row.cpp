#include "ui/timeline/difference_row.h"

#include "ui/support/theme.h"

#include <QPainter>

namespace chordline::ui {

void DifferenceRow::paint(QPainter& painter) const {
    painter.fillRect(area(), theme().panel);
    painter.setFont(scaledFont(0.78, QFont::DemiBold));
    painter.setPen(QColor(0x16181c));
    double painted = -1;
    for (const auto& difference : overlapping(bench().comparison.differences(), axis().view())) {
        QRectF box = rectOf(difference).intersected(area());
        if (box.right() < painted)
            continue;
        box.setWidth(std::max(2.0, box.width() - 1));
        painted = box.right();
        painter.fillRect(box, errorColour(difference.kind));
        if (box.width() > 24)
            painter.drawText(
                box, Qt::AlignCenter,
                painter.fontMetrics().elidedText(errorKindName(difference.kind), Qt::ElideRight, int(box.width()) - 4));
    }
}

Drag DifferenceRow::press(QPointF point, Qt::KeyboardModifiers modifiers) {
    const auto index = indexAt(bench().comparison.differences(), axis().timeAt(point.x()));
    if (!index)
        return Row::press(point, modifiers);
    bench().comparison.select(bench().comparison.differences()[*index]);
    return {};
}

QString DifferenceRow::toolTipAt(QPointF point) const {
    const auto index = indexAt(bench().comparison.differences(), axis().timeAt(point.x()));
    return index ? errorKindName(bench().comparison.differences()[*index].kind) : QString();
}

} // namespace chordline::ui
