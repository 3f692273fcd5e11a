#pragma once

#include "core/harmony/key.h"
#include "core/timeline/segment.h"

namespace chordline {

struct KeySpan : TimeRange {
    Key key;
    bool operator==(const KeySpan&) const = default;
};

/// Passages that repeat one another share a name.
struct Section : TimeRange {
    QString name;
    bool operator==(const Section&) const = default;
};

/// The key at this time, or the nearest one.
std::optional<Key> keyAt(const QList<KeySpan>& keys, double time);

/// From `time` until the next change.
void setKeyFrom(QList<KeySpan>& keys, double time, Key key, double duration);
/// Starts a section at `time`, or renames the one that starts there.
void nameSectionFrom(QList<Section>& sections, double time, const QString& name, double duration);
/// Its neighbour takes over its time.
void removeSection(QList<Section>& sections, int index);
void moveSectionStart(QList<Section>& sections, int index, double time);

} // namespace chordline
