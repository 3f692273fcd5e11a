#pragma once

#include "core/reports/plot.h"

#include <QWidget>

namespace chordline::ui {

class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(const QString& name);

    void setPlot(const Plot& plot);
    const Plot& plot() const { return m_plot; }

signals:
    /// A point of the first series.
    void pointClicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    Plot m_plot;
};

} // namespace chordline::ui
