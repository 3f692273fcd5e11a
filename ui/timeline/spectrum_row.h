#pragma once

#include "ui/timeline/row.h"

#include <QImage>

namespace chordline::ui {

/// A spectrogram on the scale of notes, computed in a worker for whatever is in view.
class SpectrumRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::SpectrumRow)

public:
    using Row::Row;

    Height height() const override { return {132, 4, 400, 8}; }
    QString title() const override { return tr("Pitch"); }
    void paint(QPainter& painter) const override;
    QString toolTipAt(QPointF point) const override;

private:
    void request() const;

    mutable Job m_job;
    mutable QImage m_picture;
    mutable TimeRange m_pictured;
    mutable std::tuple<TimeRange, const void*, double, bool> m_asked;
};

} // namespace chordline::ui
