#pragma once

#include "core/harmony/chord.h"

#include <QList>

namespace chordline {

struct Instrument {
    /// As the command line and the settings name it.
    QString id;
    QString name;
    /// MIDI notes, as a diagram shows them from left to right. A piano has none.
    QList<int> strings;

    static const QList<Instrument>& all();
    /// The guitar, if none has this id.
    static const Instrument& withId(const QString& id);

    bool isFretted() const { return !strings.isEmpty(); }
};

/// One way to play a chord.
struct Fingering {
    static constexpr int muted = -1;

    /// A fret for each string; on a piano, keys in semitones above a C.
    QList<int> places;
    /// The first string under a finger that lies across the lowest fret.
    std::optional<int> barreFrom = {};
    double difficulty = 0;

    /// Such as "x32010".
    QString text() const;
    /// Where a diagram of four frets starts.
    int firstFretShown() const;
};

/// The familiar shape first. Empty for no chord, and where the instrument cannot play it.
std::vector<Fingering> fingeringsOf(const Chord& chord, const Instrument& instrument);

/// The capo position that makes these chords easiest, each counted by its weight.
int easiestCapo(const std::vector<std::pair<Chord, double>>& chords, const Instrument& instrument);

} // namespace chordline
