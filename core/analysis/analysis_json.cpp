#include "core/analysis/analysis_json.h"

#include "core/recognition/decoding.h"

#include <QJsonArray>

namespace chordline {
namespace {

QJsonValue roundedOrNull(std::optional<double> value) {
    return value ? QJsonValue(std::round(*value * 1e6) / 1e6) : QJsonValue();
}

QJsonObject labelledRange(TimeRange range, const QString& label) {
    return {{u"start"_qs, roundedOrNull(range.start)}, {u"end"_qs, roundedOrNull(range.end)}, {u"label"_qs, label}};
}

QJsonArray chordsJson(const Analysis& analysis, Vocabulary vocabulary) {
    const ChordChoices choices(analysis.evidence, vocabulary);
    QJsonArray chords;
    for (const Segment& segment : analysis.chords) {
        const Key key = keyAt(analysis.keys, segment.middle()).value_or(Key());
        QJsonArray alternatives;
        for (const auto& [chord, probability] : rankChords(choices, segment, 5))
            alternatives << QJsonObject{{u"label"_qs, key.spelled(chord).label()},
                                        {u"probability"_qs, roundedOrNull(probability)}};
        QJsonObject entry = labelledRange(segment, segment.chord.label());
        entry[u"confidence"_qs] = roundedOrNull(segment.confidence);
        entry[u"alternatives"_qs] = alternatives;
        chords << entry;
    }
    return chords;
}

} // namespace

QJsonObject analysisJson(const Analysis& analysis, Vocabulary vocabulary) {
    const BeatGrid grid = analysis.grid.value_or(BeatGrid());
    QJsonArray beats;
    for (int beat = 0; beat < grid.size(); ++beat)
        beats << QJsonObject{{u"time"_qs, roundedOrNull(grid.times[beat])}, {u"position"_qs, grid.positions[beat]}};
    QJsonArray keys;
    for (const KeySpan& span : analysis.keys)
        keys << labelledRange(span, span.key.label());
    QJsonArray sections;
    for (const Section& section : analysis.sections)
        sections << labelledRange(section, section.name);
    return {{u"duration"_qs, roundedOrNull(analysis.duration)},
            {u"tuning_cents"_qs, roundedOrNull(analysis.chroma.tuningCents)},
            {u"key"_qs, keys.isEmpty() ? QJsonValue() : analysis.keys.first().key.label()},
            {u"keys"_qs, keys},
            {u"tempo"_qs, roundedOrNull(grid.tempo())},
            {u"metre"_qs, grid.isEmpty() ? QJsonValue() : grid.metre()},
            {u"beats"_qs, analysis.grid ? beats : QJsonValue()},
            {u"chords"_qs, chordsJson(analysis, vocabulary)},
            {u"sections"_qs, sections}};
}

} // namespace chordline
