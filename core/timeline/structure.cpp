#include "core/timeline/structure.h"

namespace chordline {
namespace {

constexpr double shortestSpan = 0.25;

/// Makes a span start at `time`, by splitting the one there, and returns it.
template <typename Span>
Span& startSpanAt(QList<Span>& spans, double time, double duration) {
    if (spans.isEmpty())
        static_cast<TimeRange&>(spans.emplace_back()) = {0, duration};
    const int index = std::min(firstEndingAfter(spans, time + shortestSpan), int(spans.size()) - 1);
    if (time < spans[index].start + shortestSpan || time > spans[index].end - shortestSpan)
        return spans[index];
    spans.insert(index, Span(spans[index]));
    spans[index].end = spans[index + 1].start = time;
    return spans[index + 1];
}

} // namespace

std::optional<Key> keyAt(const QList<KeySpan>& keys, double time) {
    if (keys.isEmpty())
        return std::nullopt;
    return keys[std::min<qsizetype>(firstEndingAfter(keys, time), keys.size() - 1)].key;
}

void setKeyFrom(QList<KeySpan>& keys, double time, Key key, double duration) {
    startSpanAt(keys, time, duration).key = key;
    for (qsizetype index = keys.size() - 1; index > 0; --index)
        if (keys[index].key == keys[index - 1].key)
            keys[index - 1].end = keys.takeAt(index).end;
}

void nameSectionFrom(QList<Section>& sections, double time, const QString& name, double duration) {
    startSpanAt(sections, time, duration).name = name;
}

void removeSection(QList<Section>& sections, int index) {
    const Section removed = sections.takeAt(index);
    if (index > 0)
        sections[index - 1].end = removed.end;
    else if (!sections.isEmpty())
        sections.first().start = removed.start;
}

void moveSectionStart(QList<Section>& sections, int index, double time) {
    if (index > 0 && time > sections[index - 1].start + shortestSpan && time < sections[index].end - shortestSpan)
        sections[index - 1].end = sections[index].start = time;
}

} // namespace chordline
