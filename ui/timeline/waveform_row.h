#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// The recording over the beat grid, with the selection and the loop.
class WaveformRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::WaveformRow)

public:
    using Row::Row;

    Height height() const override { return {64, 3, 320}; }
    QString title() const override { return tr("Waveform"); }
    void paint(QPainter& painter) const override;
    void fillMenu(QMenu& menu, QPointF point) override;

private:
    void paintGrid(QPainter& painter) const;
};

} // namespace chordline::ui
