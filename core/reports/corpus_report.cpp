#include "core/reports/corpus_report.h"

#include "core/formats/text_fields.h"
#include "core/reports/error_summary.h"
#include "core/support/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace chordline {
namespace {

/// A header, then a row for each song.
QList<QStringList> songRows(const SystemResults& system, const QStringList& measures,
                            const std::function<QString(double)>& shown) {
    const QJsonArray tracks = resultsJson(system.results)[u"tracks"].toArray();
    QList<QStringList> rows{QStringList{u"id"_qs, u"title"_qs} + measures + QStringList{u"error"_qs}};
    for (const TrackResult& result : system.results) {
        const QJsonValue scores = tracks[rows.size() - 1];
        QStringList& row = rows.emplace_back(QStringList{result.id, result.title});
        for (const QString& measure : measures)
            row << (scores[measure].isDouble() ? shown(scores[measure].toDouble()) : QString());
        row << result.error;
    }
    return rows;
}

QByteArray csvOf(const QList<SystemResults>& systems) {
    const QStringList measures = resultsJson(systems.first().results)[u"overall"].toObject().keys();
    QString text;
    for (const SystemResults& system : systems) {
        const QList<QStringList> rows =
            songRows(system, measures, [](double score) { return QString::number(score, 'f', 6); });
        for (const QStringList& row : text.isEmpty() ? rows : rows.mid(1)) {
            text += spreadsheetField(text.isEmpty() ? u"system"_qs : system.name, u',');
            for (const QString& cell : row)
                text += u',' + spreadsheetField(cell, u',');
            text += u'\n';
        }
    }
    return text.toUtf8();
}

void writeTable(QXmlStreamWriter& xml, const QString& title, const QList<QStringList>& rows) {
    xml.writeTextElement(u"h2"_qs, title);
    xml.writeStartElement(u"table"_qs);
    for (const QStringList& row : rows) {
        xml.writeStartElement(u"tr"_qs);
        for (const QString& cell : row)
            xml.writeTextElement(&row == &rows.first() ? u"th"_qs : u"td"_qs, cell.isEmpty() ? u" "_qs : cell);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

QString tenths(double value) {
    return QString::number(value, 'f', 1);
}

void writeSystem(QXmlStreamWriter& xml, const SystemResults& system) {
    const auto percent = [](double score) { return tenths(100 * score); };
    xml.writeTextElement(u"h1"_qs, system.name);
    const QJsonObject overall = resultsJson(system.results)[u"overall"].toObject();
    QStringList scores;
    for (const QJsonValue score : overall)
        scores << percent(score.toDouble());
    writeTable(xml, Text::tr("Overall, %"), {overall.keys(), scores});
    for (const ErrorTable& table : errorTables(system.results)) {
        QList<QStringList> rows{QStringList{table.byRow ? Text::tr("% of each reference") : QString()} + table.columns};
        for (int row = 0; row < table.rows.size(); ++row) {
            rows << QStringList{table.rows[row]};
            for (int column = 0; column < table.columns.size(); ++column)
                rows.last() << (table.percent(row, column) < 0.05 ? QString() : tenths(table.percent(row, column)));
        }
        writeTable(xml, table.title, rows);
    }
    xml.writeTextElement(u"h2"_qs, Text::tr("Boundaries"));
    boundaryHistogram(system.results).write(xml);
    writeTable(xml, Text::tr("Songs, %"),
               songRows(system, u"root majmin sevenths tetrads_inv seg"_qs.split(u' '), percent));
}

QByteArray htmlOf(const QList<SystemResults>& systems, Measure compared) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeDTD(u"<!DOCTYPE html>"_qs);
    xml.writeStartElement(u"html"_qs);
    xml.writeStartElement(u"head"_qs);
    xml.writeEmptyElement(u"meta"_qs);
    xml.writeAttribute(u"charset"_qs, u"utf-8"_qs);
    xml.writeTextElement(u"title"_qs, u"Chordline: "_qs + systems.first().name);
    xml.writeTextElement(u"style"_qs,
                         u"body{font:14px sans-serif;margin:2em;color:#1b1e24}table{border-collapse:collapse}"
                         "td,th{padding:3px 9px;text-align:left;border-bottom:1px solid #dde1e8}"_qs);
    xml.writeEndElement();
    xml.writeStartElement(u"body"_qs);
    if (systems.size() > 1) {
        SystemComparison comparison(systems[0].results, systems[1].results, compared);
        comparison.plot.xTitle = systems[0].name;
        comparison.plot.yTitle = systems[1].name;
        xml.writeTextElement(u"h1"_qs,
                             Text::tr("%1 less %2: %3 points of %4 (95% interval %5 to %6)")
                                 .arg(systems[1].name, systems[0].name, tenths(comparison.difference),
                                      measureName(compared), tenths(comparison.low), tenths(comparison.high)));
        comparison.plot.write(xml);
    }
    for (const SystemResults& system : systems)
        writeSystem(xml, system);
    xml.writeEndDocument();
    return bytes;
}

} // namespace

QByteArray corpusReport(const QString& path, const QList<SystemResults>& systems, Measure compared) {
    if (path.endsWith(u".csv", Qt::CaseInsensitive))
        return csvOf(systems);
    if (!path.endsWith(u".json", Qt::CaseInsensitive))
        return htmlOf(systems, compared);
    QJsonObject json = resultsJson(systems.first().results);
    if (systems.size() > 1)
        json[u"compared_with"] = resultsJson(systems[1].results);
    return QJsonDocument(json).toJson();
}

} // namespace chordline
