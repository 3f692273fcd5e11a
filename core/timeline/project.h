#pragma once

#include "core/harmony/vocabulary.h"
#include "core/timeline/beat_grid.h"
#include "core/timeline/lane.h"
#include "core/timeline/structure.h"

namespace chordline {

/// Words that belong to a moment: a line of lyrics, or a musician's reminder.
struct Cue {
    double time;
    QString text;

    bool operator==(const Cue&) const = default;
};

/// Something that analysis fills in until a person edits it.
template <typename Value>
struct Proposed {
    Value value;
    bool edited = false;

    void propose(const Value& proposal) {
        if (!edited)
            value = proposal;
    }
    Value& edit() {
        edited = true;
        return value;
    }
    bool operator==(const Proposed&) const = default;
};

/// Recognises a recording in another place or another format.
struct Fingerprint {
    double duration = 0;
    /// The level of each of a few equal parts, in decibels relative to the whole.
    QList<int> levels;

    bool matches(const Fingerprint& other) const;
    bool operator==(const Fingerprint&) const = default;
};

/// All that a person can change about a song. Copies share their lists, so a copy is cheap.
struct Project {
    /// An absolute path.
    QString source;
    Fingerprint fingerprint;
    QString annotator;
    /// A built-in name or a path; empty for the best built-in model.
    QString model;
    /// The model of chord sequences: the built-in one, a path, or "none".
    QString language = u"language"_qs;
    /// Set by a person, in place of the estimate.
    std::optional<double> tuningCents;
    Vocabulary vocabulary = Vocabulary::Full;
    /// Nothing that the recogniser says about harmony is shown.
    bool blind = false;
    QList<Lane> lanes;
    Proposed<BeatGrid> grid;
    Proposed<QList<KeySpan>> keys;
    Proposed<QList<Section>> sections;
    /// Both in order of time.
    QList<Cue> cues;
    QList<Cue> lyrics;

    /// To the end of the recording or of the last label.
    double duration() const;
    /// In blind mode, a lane with unchecked chords is the recogniser's.
    bool shows(const Lane& lane) const;
    bool showsKeys() const { return !blind || keys.edited; }
    /// `wanted`, with a number if a lane has that name already.
    QString freeLaneName(const QString& wanted) const;

    bool operator==(const Project&) const = default;
};

} // namespace chordline
