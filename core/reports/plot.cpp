#include "core/reports/plot.h"

#include <QVariant>
#include <QXmlStreamWriter>

#include <array>
#include <cmath>

namespace chordline {
namespace {

constexpr std::array<QStringView, 4> seriesColours{u"#3b8ff0", u"#e08a1e", u"#2fa884", u"#b46ad6"};

struct Axis {
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    void pad() {
        if (low > high)
            low = high = 0;
        const double margin = high > low ? 0.04 * (high - low) : 1;
        low -= low == 0 && high > 0 ? 0 : margin;
        high += margin;
    }

    double share(double value) const { return (value - low) / (high - low); }

    QList<double> ticks(double wanted) const {
        const double rough = (high - low) / std::max(2.0, wanted);
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        const double step = decade * (rough > 5 * decade ? 10 : (rough > 2 * decade ? 5 : 2));
        QList<double> values;
        for (auto index = std::llround(std::ceil(low / step)); double(index) * step <= high; ++index)
            values << double(index) * step;
        return values;
    }
};

struct Frame {
    QRectF area;
    Axis x;
    Axis y;
    /// The distance between neighbouring groups of bars.
    double pitch = 1;

    explicit Frame(const Plot& plot) : area(QRectF({}, plot.size).adjusted(46, 24, -10, -34)) {
        for (const Plot::Series& series : plot.series) {
            const bool bars = series.mark == Plot::Mark::Bars;
            pitch = bars && plot.categories.isEmpty() && series.points.size() > 1
                        ? series.points[1].x() - series.points[0].x()
                        : pitch;
            for (const QPointF point : series.points) {
                x.include(point.x() - (bars ? pitch / 2 : 0));
                x.include(point.x() + (bars ? pitch / 2 : 0));
                y.include(point.y());
                y.include(bars ? 0 : point.y());
            }
        }
        x.pad();
        y.pad();
    }

    QPointF place(QPointF point) const {
        return {area.left() + area.width() * x.share(point.x()), area.bottom() - area.height() * y.share(point.y())};
    }
};

void writeShape(QXmlStreamWriter& xml, const char* name,
                std::initializer_list<std::pair<const char*, QVariant>> attributes, const QString& text = {}) {
    xml.writeStartElement(QLatin1String(name));
    for (const auto& [key, value] : attributes)
        xml.writeAttribute(QLatin1String(key), value.typeId() == QMetaType::Double
                                                   ? QString::number(value.toDouble(), 'f', 1)
                                                   : value.toString());
    xml.writeCharacters(text);
    xml.writeEndElement();
}

void writeText(QXmlStreamWriter& xml, QPointF at, const QString& text, const char* anchor, const QString& colour) {
    writeShape(xml, "text", {{"x", at.x()}, {"y", at.y()}, {"text-anchor", QLatin1String(anchor)}, {"fill", colour}},
               text);
}

void writeAxes(QXmlStreamWriter& xml, const Plot& plot, const Frame& frame) {
    const QRectF& area = frame.area;
    for (const double tick : frame.y.ticks(area.height() / 36)) {
        const double y = frame.place({0, tick}).y();
        writeShape(xml, "line",
                   {{"x1", area.left()},
                    {"x2", area.right()},
                    {"y1", y},
                    {"y2", y},
                    {"stroke", plot.ink},
                    {"stroke-opacity", tick == 0 ? 0.7 : 0.2}});
        writeText(xml, {area.left() - 6, y + 4}, QString::number(tick), "end", plot.ink);
    }
    for (int index = 0; index < plot.categories.size(); ++index)
        writeText(xml, {frame.place({double(index), 0}).x(), area.bottom() + 15}, plot.categories[index], "middle",
                  plot.ink);
    for (const double tick : plot.categories.isEmpty() ? frame.x.ticks(area.width() / 70) : QList<double>())
        writeText(xml, {frame.place({tick, 0}).x(), area.bottom() + 15}, QString::number(tick), "middle", plot.ink);
    writeText(xml, {area.center().x(), plot.size.height() - 4}, plot.xTitle, "middle", plot.ink);
    writeText(xml, {4, 13}, plot.yTitle, "start", plot.ink);
}

void writeMarks(QXmlStreamWriter& xml, Plot::Mark mark, const QList<QPointF>& places, const QString& colour,
                QRectF bar) {
    QStringList path;
    for (const QPointF at : places) {
        if (mark == Plot::Mark::Line)
            path << u"%1,%2"_qs.arg(at.x(), 0, 'f', 1).arg(at.y(), 0, 'f', 1);
        else if (mark == Plot::Mark::Bars)
            writeShape(xml, "rect",
                       {{"x", at.x() + bar.left()},
                        {"y", at.y()},
                        {"width", bar.width()},
                        {"height", std::max(0.0, bar.bottom() - at.y())},
                        {"fill", colour}});
        else
            writeShape(xml, "circle",
                       {{"cx", at.x()},
                        {"cy", at.y()},
                        {"r", 2.5},
                        {"stroke", colour},
                        {"fill", mark == Plot::Mark::Dots ? colour : u"none"_qs}});
    }
    if (!path.isEmpty())
        writeShape(xml, "polyline",
                   {{"points", path.join(u' ')}, {"fill", u"none"_qs}, {"stroke", colour}, {"stroke-width", 2}});
}

} // namespace

QList<QPointF> Plot::placesOf(int index) const {
    const Frame frame(*this);
    QList<QPointF> places;
    for (const QPointF point : series[index].points)
        places << frame.place(point);
    return places;
}

void Plot::write(QXmlStreamWriter& xml) const {
    const Frame frame(*this);
    xml.writeStartElement(u"svg"_qs);
    xml.writeDefaultNamespace(u"http://www.w3.org/2000/svg"_qs);
    xml.writeAttribute(u"width"_qs, QString::number(size.width()));
    xml.writeAttribute(u"height"_qs, QString::number(size.height()));
    xml.writeAttribute(u"viewBox"_qs, u"0 0 %1 %2"_qs.arg(size.width()).arg(size.height()));
    xml.writeAttribute(u"font-family"_qs, u"Inter, sans-serif"_qs);
    xml.writeAttribute(u"font-size"_qs, u"11"_qs);
    writeAxes(xml, *this, frame);
    const double group = 0.85 * (frame.place({frame.pitch, 0}).x() - frame.place({}).x());
    const double width = group / double(std::max<qsizetype>(1, series.size()));
    double legend = size.width();
    for (int index = int(series.size()) - 1; index >= 0; --index) {
        const QString colour = seriesColours[index % seriesColours.size()].toString();
        const auto& [name, mark, points] = series[index];
        writeMarks(xml, mark, placesOf(index), colour,
                   {index * width - group / 2, 0, 0.92 * width, frame.place({}).y()});
        if (name.isEmpty())
            continue;
        legend -= 26 + 6.2 * double(name.size());
        writeMarks(xml, mark,
                   mark == Mark::Line ? QList<QPointF>{{legend, 9}, {legend + 9, 9}}
                                      : QList<QPointF>{{legend + 5, mark == Mark::Bars ? 4.0 : 9.0}},
                   colour, {-4, 0, 9, 13});
        writeText(xml, {legend + 14, 13}, name, "start", ink);
    }
    xml.writeEndElement();
}

QByteArray Plot::svg() const {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    write(xml);
    return bytes;
}

} // namespace chordline
