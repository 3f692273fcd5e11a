#include "ui/drawing/chart_layout.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QLocale>
#include <QPdfWriter>

namespace chordline::ui {
namespace {

constexpr double numberMargin = 28;
constexpr double barHeight = 44;
constexpr double barPadding = 10;
constexpr double symbolPixels = 25;
constexpr double wordPixels = 13;
constexpr int wrapped = int(Qt::AlignTop) | int(Qt::TextWordWrap);

struct Words {
    QString text;
    double left;
    double width;
};

/// Each bar's words may run on under the following bars that have none.
QList<Words> wordsOf(std::span<const Bar> bars, double barWidth, const std::function<QString(const Bar&)>& textOf) {
    QList<Words> words;
    for (int bar = 0; bar < Chart::barsInRow; ++bar) {
        if (const QString text = bar < std::ssize(bars) ? textOf(bars[bar]) : QString(); !text.isEmpty())
            words << Words{text, numberMargin + bar * barWidth + barPadding, -barPadding};
        if (!words.isEmpty())
            words.last().width += barWidth;
    }
    return words;
}

double heightOf(const QList<Words>& all) {
    double height = 0;
    for (const Words& words : all)
        height = std::max(
            height,
            QFontMetricsF(chartFont(wordPixels)).boundingRect({0, 0, words.width, 0}, wrapped, words.text).height() +
                3);
    return height;
}

double barWidthIn(double width) {
    return (width - numberMargin - 1) / Chart::barsInRow;
}

} // namespace

ChartLayout::ChartLayout(Chart chart, double width)
    : m_chart(std::move(chart)), m_width(width), m_barBoxes(m_chart.bars.size()) {
    addStrip(Kind::Title, 66);
    addDiagrams();
    for (int index = 0; index < m_chart.parts.size(); ++index) {
        const Part& part = m_chart.parts[index];
        addStrip(Kind::Heading, m_chart.heading(part).isEmpty() ? 8 : 32, index);
        for (int bar = 0; bar < part.count && !part.sameAs; bar += Chart::barsInRow)
            addRow(part.first + bar, std::min(Chart::barsInRow, part.count - bar));
    }
}

void ChartLayout::addStrip(Kind kind, double stripHeight, int first, int count) {
    m_strips << Strip{{height(), height() + stripHeight}, kind, first, count};
}

void ChartLayout::addDiagrams() {
    constexpr int mostDiagrams = 48;
    const QSizeF size = Instrument::withId(m_chart.options.instrument).isFretted() ? QSizeF(76, 88) : QSizeF(132, 74);
    const int inRow = std::max(1, int(m_width / size.width()));
    const QList<Cell> cells = m_chart.distinctChords().mid(0, mostDiagrams);
    for (int index = 0; index < cells.size(); ++index) {
        if (index % inRow == 0)
            addStrip(Kind::Diagrams, size.height() + 6, index, std::min(inRow, int(cells.size()) - index));
        m_diagrams << Diagram{cells[index],
                              m_chart.fingering(cells[index].chord),
                              {QPointF(index % inRow * size.width(), m_strips.last().start), size}};
    }
}

void ChartLayout::addRow(int first, int count) {
    const std::span bars = std::span(std::as_const(m_chart.bars)).subspan(first, count);
    const double barWidth = barWidthIn(m_width);
    const double above = heightOf(wordsOf(bars, barWidth, [&](const Bar& bar) { return m_chart.remark(bar); }));
    for (int bar = 0; bar < count; ++bar)
        m_barBoxes[first + bar] = {numberMargin + bar * barWidth, height() + above, barWidth, barHeight};
    if (bars.front().number == 0)
        m_barBoxes[first].setWidth(barWidth *
                                   std::clamp(double(bars.front().beats) / m_chart.grid.beatsPerBar(), 0.5, 1.0));
    addStrip(Kind::Bars, above + barHeight + heightOf(wordsOf(bars, barWidth, &Bar::lyrics)) + 8, first, count);
}

QRectF ChartLayout::cellBox(int bar, const Cell& cell) const {
    const QRectF box = barBox(bar);
    const double beatWidth = box.width() / m_chart.bars[bar].beats;
    return {box.left() + cell.beat * beatWidth, box.top(), cell.beats * beatWidth, box.height()};
}

std::optional<double> ChartLayout::timeAt(QPointF point) const {
    const auto index = indexAt(m_strips, point.y());
    if (!index || m_strips[*index].kind < Kind::Heading)
        return std::nullopt;
    const Strip& strip = m_strips[*index];
    if (strip.kind == Kind::Heading)
        return m_chart.bars[m_chart.parts[strip.first].first].start;
    const int bar = strip.first + std::clamp(int((point.x() - numberMargin) / barWidthIn(m_width)), 0, strip.count - 1);
    const int beats = m_chart.bars[bar].beats;
    const int beat =
        std::clamp(int((point.x() - m_barBoxes[bar].left()) / m_barBoxes[bar].width() * beats), 0, beats - 1);
    return m_chart.grid.timeAt(std::round(m_chart.grid.beatAt(m_chart.bars[bar].start)) + beat);
}

std::optional<Chord> ChartLayout::diagramAt(QPointF point) const {
    for (const Diagram& diagram : m_diagrams)
        if (diagram.box.contains(point))
            return diagram.cell.chord;
    return std::nullopt;
}

void ChartLayout::draw(QPainter& painter, double top, double bottom, const Inks& inks) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Strip& strip : overlapping(m_strips, {top, bottom}))
        drawStrip(painter, strip, inks);
}

void ChartLayout::drawStrip(QPainter& painter, const Strip& strip, const Inks& inks) const {
    painter.setPen(inks.text);
    switch (strip.kind) {
    case Kind::Title:
        painter.setFont(chartFont(26, QFont::Bold));
        painter.drawText(QPointF(0, 26),
                         QFontMetricsF(painter.font()).elidedText(m_chart.title, Qt::ElideRight, m_width));
        painter.setFont(chartFont(14));
        painter.drawText(QPointF(0, 50), m_chart.facts().join(u"   ·   "));
        break;
    case Kind::Diagrams:
        for (const Diagram& diagram : std::span(m_diagrams).subspan(strip.first, strip.count)) {
            drawCentredSymbol(painter, {diagram.box.topLeft() + QPointF(2, 2), QSizeF(diagram.box.width() - 4, 15)},
                              diagram.cell.symbol);
            drawDiagram(painter, diagram.box.adjusted(0, 20, 0, 0), diagram.fingering, m_chart.options, inks);
        }
        break;
    case Kind::Heading:
        if (const QString heading = m_chart.heading(m_chart.parts[strip.first]); !heading.isEmpty()) {
            painter.setFont(chartFont(13, QFont::Bold));
            const QRectF box(numberMargin, strip.start + 7,
                             QFontMetricsF(painter.font()).horizontalAdvance(heading) + 14, 20);
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box, 3, 3);
            painter.drawText(box, Qt::AlignCenter, heading);
        }
        break;
    case Kind::Bars:
        for (int bar = 0; bar < strip.count; ++bar)
            drawBar(painter, strip.first + bar, bar == 0, inks);
        drawWords(painter, strip, inks);
        break;
    }
}

void ChartLayout::drawBar(QPainter& painter, int index, bool startsRow, const Inks& inks) const {
    const Bar& bar = m_chart.bars[index];
    const QRectF box = m_barBoxes[index];
    painter.setPen(QPen(inks.dim, 1));
    painter.drawLine(box.topRight(), box.bottomRight());
    if (startsRow)
        painter.drawLine(box.topLeft(), box.bottomLeft());
    painter.setFont(chartFont(10));
    if (startsRow && bar.number > 0)
        painter.drawText(QRectF(0, box.top(), numberMargin - 5, 14), Qt::AlignRight, QString::number(bar.number));
    const double room = box.width() - 1.5 * barPadding;
    const auto xOf = [&](int beat) { return box.left() + barPadding + room * beat / bar.beats; };
    for (int beat = 0; beat < bar.beats; ++beat)
        painter.drawLine(QLineF(xOf(beat) + 2, box.bottom() - 2, xOf(beat) + 7, box.bottom() - 9));

    // Symbols sit over their beats as far as their neighbours allow, and shrink only when the bar is full.
    constexpr double gap = 7;
    double needed = 0;
    for (const Cell& cell : bar.cells)
        needed += symbolWidth(cell.symbol, symbolPixels) + gap;
    const double scale = std::min(1.0, room / needed);
    double free = box.left() + barPadding;
    for (const Cell& cell : bar.cells) {
        const double width = scale * (symbolWidth(cell.symbol, symbolPixels) + gap);
        const double left = std::max(free, std::min(xOf(cell.beat), xOf(bar.beats) - scale * needed));
        painter.setPen(cell.held || !cell.chord.isPitched() ? inks.dim : inks.text);
        drawSymbol(painter, {left, box.top() + 26}, cell.symbol, std::floor(scale * symbolPixels));
        free = left + width;
        needed -= width / scale;
    }
}

void ChartLayout::drawWords(QPainter& painter, const Strip& row, const Inks& inks) const {
    const std::span bars = std::span(m_chart.bars).subspan(row.first, row.count);
    const auto drawAll = [&](const QList<Words>& all, double top, const QColor& colour) {
        painter.setPen(colour);
        for (const Words& words : all)
            painter.drawText(QRectF(words.left, top, words.width, row.end - top), wrapped, words.text);
    };
    painter.setFont(chartFont(wordPixels));
    drawAll(wordsOf(bars, barWidthIn(m_width), [&](const Bar& bar) { return m_chart.remark(bar); }), row.start,
            inks.accent);
    drawAll(wordsOf(bars, barWidthIn(m_width), &Bar::lyrics), m_barBoxes[row.first].bottom() + 3, inks.text);
}

void ChartLayout::print(const Chart& chart, QPagedPaintDevice& device) {
    constexpr double pageWidth = 780;
    constexpr double footer = 22;
    const ChartLayout layout(chart, pageWidth);
    const QList<Strip>& strips = layout.m_strips;
    const double scale = device.width() / pageWidth;
    const double pageHeight = device.height() / scale;
    QPainter painter(&device);
    for (int first = 0, page = 1; first < strips.size(); ++page) {
        int last = first + 1;
        while (last < strips.size() && strips[last].end - strips[first].start <= pageHeight - footer)
            ++last;
        if (last < strips.size() && last - 1 > first && strips[last - 1].kind == Kind::Heading)
            --last;
        if (page > 1)
            device.newPage();
        painter.setTransform(QTransform::fromScale(scale, scale));
        painter.setFont(chartFont(10));
        painter.setPen(Inks().dim);
        if (page > 1 || last < strips.size())
            painter.drawText(QRectF(0, 0, pageWidth, pageHeight), Qt::AlignBottom | Qt::AlignRight,
                             chart.title + u"  ·  "_qs + QString::number(page));
        painter.translate(0, -strips[first].start);
        layout.draw(painter, strips[first].start, strips[last - 1].end, {});
        first = last;
    }
}

QByteArray chartPdf(const Chart& chart) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(chart.title);
    writer.setCreator(u"Chordline"_qs);
    writer.setPageSize(
        QPageSize(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4));
    writer.setPageMargins({14, 14, 14, 12}, QPageLayout::Millimeter);
    ChartLayout::print(chart, writer);
    return buffer.data();
}

} // namespace chordline::ui
