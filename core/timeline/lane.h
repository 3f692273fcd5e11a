#pragma once

#include "core/timeline/segment.h"
#include "core/timeline/time_map.h"

namespace chordline {

struct Lane {
    QString name;
    Segments segments;
    bool hidden = false;
    /// How the segments were moved from their original times and key.
    Alignment alignment = {};
    /// What that pushed out before time zero, at its original times.
    Segments cutOff = {};

    /// With every edit since, but at the original times and in the original key.
    Segments original() const;
    /// Replaces the alignment. An empty one restores the original.
    void realign(const Alignment& wanted);

    bool operator==(const Lane&) const = default;
};

/// Whatever falls before time zero is left out.
Segments aligned(const Segments& segments, const Alignment& alignment);

} // namespace chordline
