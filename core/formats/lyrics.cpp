#include "core/formats/lyrics.h"

#include "core/formats/text_fields.h"
#include "core/support/error.h"
#include "core/support/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace chordline {

QList<Cue> readLyrics(const QString& path) {
    static const QRegularExpression stamp(uR"(\[\s*(\d{1,4}:\d\d?)(?:[.,:](\d+))?\s*\])"_qs);
    static const QRegularExpression wordStamp(uR"(<\d+:[\d.]+>)"_qs);
    static const QRegularExpression offsetTag(uR"(\[offset:\s*([-+]?\d{1,7})\s*\])"_qs,
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = readLines(path);
    const double early = offsetTag.match(lines.join(u' ')).captured(1).toDouble() / 1000;
    QList<Cue> lyrics;
    for (const QString& line : lines) {
        const QString words = QString(line).remove(stamp).remove(wordStamp).simplified();
        // A chorus may be written once, after all of its times.
        for (const QRegularExpressionMatch& match : stamp.globalMatch(line))
            if (const auto time = parseSeconds(u"%1.%2%3"_qs.arg(match.captured(1), match.captured(2), u"0"_qs));
                time && !words.isEmpty())
                lyrics << Cue{std::max(0.0, *time - early), words};
    }
    if (lyrics.isEmpty())
        throw Error(path, Text::tr("no line starts with a time such as [01:23.45], so these lyrics cannot be placed"));
    std::ranges::stable_sort(lyrics, {}, &Cue::time);
    return lyrics;
}

} // namespace chordline
