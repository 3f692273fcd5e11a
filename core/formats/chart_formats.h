#pragma once

#include "core/chart/chart.h"

namespace chordline {

/// A format that a chart can be written in without drawing it.
struct ChartFormat {
    QString suffix;
    QString description;
    QByteArray (*bytes)(const Chart&);

    static const QList<ChartFormat>& all();
    /// By the extension; null if no format has it.
    static const ChartFormat* ofFile(const QString& path);
};

QByteArray chartText(const Chart& chart);
/// Rows of bars; passages with lyrics as lines with the chords among the words.
QByteArray chordProText(const Chart& chart);
/// Slashes under chord symbols, with every repeat written out.
QByteArray musicXmlBytes(const Chart& chart);
/// Block chords and a bass as they sound. Each beat has its own tempo, so that it falls where the recording's does.
QByteArray midiBytes(const Chart& chart);

} // namespace chordline
