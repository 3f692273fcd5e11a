#include "core/formats/beat_list.h"

#include "core/formats/text_fields.h"
#include "core/support/error.h"

namespace chordline {

BeatGrid readBeatList(const QString& path) {
    BeatGrid grid;
    for (const TimedRow& row :
         readTimedRows(path, [&](int line, const QString& cause) { throw Error(path, line, cause); })) {
        if (!grid.isEmpty() && row.numbers[0] <= grid.times.last())
            throw Error(path, row.line, Text::tr("this beat is not later than the one before it"));
        grid.append(row.numbers[0], row.numbers.value(1));
    }
    return grid;
}

QByteArray beatListText(const BeatGrid& grid) {
    QByteArray text;
    for (int beat = 0; beat < grid.size(); ++beat)
        text += QByteArray::number(grid.times[beat], 'f', 6) + '\t' + QByteArray::number(grid.positions[beat]) + '\n';
    return text;
}

} // namespace chordline
