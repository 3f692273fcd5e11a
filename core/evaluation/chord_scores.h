#pragma once

#include "core/timeline/segment.h"

#include <QJsonObject>

#include <array>

namespace chordline {

/// mir_eval's twelve ways to compare two chords, then Ellis and Weller's.
enum class Measure : std::uint8_t {
    Root,
    Thirds,
    ThirdsInv,
    Triads,
    TriadsInv,
    Tetrads,
    TetradsInv,
    MajMin,
    MajMinInv,
    Sevenths,
    SeventhsInv,
    Mirex,
    Ellis
};
constexpr int measureCount = int(Measure::Ellis) + 1;

/// As mir_eval names it, such as "majmin_inv".
QString measureName(Measure measure);

/// A chord as mir_eval sees it.
struct ChordEncoding {
    /// Negative for N and X.
    int root = -1;
    int bass = -1;
    /// Above the root, with the bass; every bit is set for X.
    PitchSet notes = 0;
    bool unknown = false;
    int ellis = 0;

    explicit ChordEncoding(const Chord& chord, bool foldExtensions = false);
    bool sameAs(const ChordEncoding& other) const {
        return root == other.root && bass == other.bass && notes == other.notes;
    }
};

/// Whether the estimate is right; nothing when the measure leaves this reference out.
std::optional<bool> compareChords(Measure measure, const ChordEncoding& reference, const ChordEncoding& estimate);

/// Scores of one song, or of many added together. Label scores pool time; segmentation scores are means over songs.
class ChordScores {
public:
    ChordScores() = default;
    ChordScores(const Segments& reference, const Segments& estimate);

    ChordScores& operator+=(const ChordScores& other);
    /// From 0 to 1; 0 when no time is comparable.
    double operator[](Measure measure) const;
    double comparableSeconds(Measure measure) const { return m_comparable[int(measure)]; }
    double segmentation() const;
    /// With mir_eval's keys, and "ellis".
    QJsonObject json() const;

private:
    void addOverlay(const Segments& reference, const Segments& estimate, int firstMeasure, int lastMeasure);

    std::array<double, measureCount> m_right{};
    std::array<double, measureCount> m_comparable{};
    double m_over = 0;
    double m_under = 0;
    double m_segmentation = 0;
    int m_songs = 0;
};

} // namespace chordline
