#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>
#include <QStringList>

class QXmlStreamWriter;

namespace chordline {

/// A small chart, drawn once as SVG for files, reports and the window alike.
struct Plot {
    enum class Mark : std::uint8_t { Line, Dots, Rings, Bars };

    struct Series {
        QString name;
        Mark mark;
        QList<QPointF> points;
    };

    QString xTitle;
    QString yTitle;
    QList<Series> series = {};
    /// Names for x = 0, 1, 2 and so on, in place of numbers.
    QStringList categories = {};
    QSizeF size = {560, 280};
    QString ink = u"#596171"_qs;

    /// Where each point of a series is drawn.
    QList<QPointF> placesOf(int index) const;
    void write(QXmlStreamWriter& xml) const;
    QByteArray svg() const;
};

} // namespace chordline
