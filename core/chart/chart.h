#pragma once

#include "core/harmony/chord_symbol.h"
#include "core/harmony/fingerings.h"
#include "core/timeline/project.h"

#include <QMap>

namespace chordline {

/// How a musician wants a song written down. None of it changes the labels.
struct ChartOptions {
    int transpose = 0;
    int capo = 0;
    SymbolStyle style = SymbolStyle::Everyday;
    NoteNaming naming = NoteNaming::English;
    Detail detail = Detail::Full;
    bool foldsRepeats = false;
    QString instrument = u"guitar"_qs;
    bool leftHanded = false;
    /// By Harte label, the rank of a fingering that was chosen over the first.
    QMap<QString, int> voicings = {};

    /// Only a fretted instrument has a capo.
    int capoInUse() const { return Instrument::withId(instrument).isFretted() ? capo : 0; }
    /// From the recording's chords to the written ones.
    int shift() const { return transpose - capoInUse(); }
};

/// A chord from one beat until the next chord or the end of the bar.
struct Cell : TimeRange {
    int beat = 0;
    int beats = 0;
    /// As written: transposed, simplified and relative to the capo.
    Chord chord;
    ChordSymbol symbol;
    /// It goes on from the bar before.
    bool held = false;
};

struct Bar : TimeRange {
    int number = 0;
    int beats = 0;
    QList<Cell> cells;
    /// As written.
    Key key;
    bool changesKey = false;
    QString cue;
    QString lyrics;
};

/// The bars of one section.
struct Part {
    QString name;
    int first = 0;
    int count = 0;
    /// How often it is played in a row, where repeats are folded.
    int times = 1;
    /// For a folded repeat of an earlier part, that part's first bar.
    std::optional<int> sameAs = {};
};

struct Chart {
    static constexpr int barsInRow = 4;

    QString title;
    ChartOptions options;
    BeatGrid grid;
    /// As it sounds.
    std::optional<Key> key;
    /// Without the silent bars at both ends.
    QList<Bar> bars;
    QList<Part> parts;
    /// The chosen one for each Harte label that the instrument can play.
    QMap<QString, std::optional<Fingering>> fingerings = {};

    /// Key, metre, tempo and capo, in words.
    QStringList facts() const;
    /// Such as "A ×2" or "A, as bars 5–12".
    QString heading(const Part& part) const;
    /// The bar's cue, after any change of key.
    QString remark(const Bar& bar) const;
    /// The first cell of each different chord, in order.
    QList<Cell> distinctChords() const;
    std::optional<Fingering> fingering(const Chord& chord) const { return fingerings.value(chord.label()); }
    /// The bar that is shown for this one, which differs within a folded repeat.
    int shownBar(int bar) const;
};

/// Chords change on beats. Without a grid, a bar is two seconds.
Chart makeChart(const Project& project, const Segments& lane, const ChartOptions& options);

int suggestCapo(const Segments& lane, const ChartOptions& options);

/// The chord that sounds at a time, the one after it, and how many beats there are until that.
struct Outlook {
    std::optional<Cell> now;
    std::optional<Cell> next;
    int beatsLeft = 0;
};

Outlook outlookAt(const Chart& chart, double time);

/// Replaces the cues within a range; empty text removes them.
void setCue(QList<Cue>& cues, TimeRange bar, const QString& text);

} // namespace chordline
