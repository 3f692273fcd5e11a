#include "ui/support/plot_view.h"

#include "ui/support/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace chordline::ui {

PlotView::PlotView(const QString& name) {
    setAccessibleName(name);
    setMinimumSize(200, 130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setPlot(const Plot& plot) {
    m_plot = plot;
    update();
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    if (m_plot.series.isEmpty())
        return;
    m_plot.size = size();
    m_plot.ink = theme().dimText.name();
    QPainter painter(this);
    QSvgRenderer(m_plot.svg()).render(&painter, rect());
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    m_plot.size = size();
    const QList<QPointF> places = m_plot.series.isEmpty() ? QList<QPointF>() : m_plot.placesOf(0);
    const auto distance = [&](QPointF place) { return (place - event->position()).manhattanLength(); };
    const auto nearest =
        std::ranges::min_element(places, [&](QPointF a, QPointF b) { return distance(a) < distance(b); });
    if (nearest != places.end() && distance(*nearest) < 12)
        emit pointClicked(int(nearest - places.begin()));
}

} // namespace chordline::ui
