#pragma once

#include "ui/timeline/row.h"

namespace chordline::ui {

/// How strongly each of the twelve pitch classes sounds, in the treble or in the bass, with C at the bottom.
class ChromaRow : public Row {
    Q_DECLARE_TR_FUNCTIONS(chordline::ui::ChromaRow)

public:
    /// `band` is Chroma::treble or Chroma::bass.
    ChromaRow(const RowContext& context, int band) : Row(context), m_band(band) {}

    Height height() const override { return m_band == Chroma::treble ? Height{60, 2, 180, 4} : Height{36, 1, 84, 12}; }
    QString title() const override { return m_band == Chroma::treble ? tr("Chroma") : tr("Bass"); }
    void paint(QPainter& painter) const override;
    QString toolTipAt(QPointF point) const override;

private:
    QImage picture(const Chroma& chroma) const;
    QString nameOf(int pitchClass) const;

    int m_band;
};

} // namespace chordline::ui
