#pragma once

#include "ui/drawing/chord_drawing.h"

class QPagedPaintDevice;

namespace chordline::ui {

/// A chart set in strips of one width, for the window and for paper alike.
class ChartLayout {
public:
    ChartLayout() = default;
    ChartLayout(Chart chart, double width);

    const Chart& chart() const { return m_chart; }
    double height() const { return m_strips.isEmpty() ? 0 : m_strips.last().end; }

    /// Of the bar that is shown for it, where it is folded away.
    QRectF barBox(int bar) const { return m_barBoxes[m_chart.shownBar(bar)]; }
    QRectF cellBox(int bar, const Cell& cell) const;
    /// The heading of a section stands for its first beat.
    std::optional<double> timeAt(QPointF point) const;
    std::optional<Chord> diagramAt(QPointF point) const;

    void draw(QPainter& painter, double top, double bottom, const Inks& inks) const;

    /// Pages break between rows, and never after a heading.
    static void print(const Chart& chart, QPagedPaintDevice& device);

private:
    enum class Kind : std::uint8_t { Title, Diagrams, Heading, Bars };

    /// Its range runs down the page.
    struct Strip : TimeRange {
        Kind kind;
        /// Of the diagrams, the parts or the bars.
        int first;
        int count;
    };

    struct Diagram {
        Cell cell;
        std::optional<Fingering> fingering;
        QRectF box;
    };

    void addStrip(Kind kind, double height, int first = 0, int count = 0);
    void addDiagrams();
    void addRow(int first, int count);
    void drawStrip(QPainter& painter, const Strip& strip, const Inks& inks) const;
    void drawBar(QPainter& painter, int index, bool startsRow, const Inks& inks) const;
    void drawWords(QPainter& painter, const Strip& row, const Inks& inks) const;

    Chart m_chart;
    double m_width = 0;
    QList<Strip> m_strips;
    QList<Diagram> m_diagrams;
    QList<QRectF> m_barBoxes;
};

QByteArray chartPdf(const Chart& chart);

} // namespace chordline::ui
