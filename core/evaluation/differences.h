#pragma once

#include "core/timeline/segment.h"

#include <QStringList>

#include <array>

namespace chordline {

enum class ErrorKind : std::uint8_t { Root, Relative, Parallel, Fifth, Extension, Bass, NoChord, Early, Late, None };
constexpr int errorKindCount = int(ErrorKind::None);

QString errorKindName(ErrorKind kind);

/// The rows and columns of a confusion matrix: common qualities, then "other", then N.
const QStringList& qualityNames();

/// A stretch in which neither the reference nor the estimate changes. It is small, since a corpus keeps millions.
struct Overlap {
    struct Side {
        std::uint8_t root;
        /// An index into qualityNames().
        std::uint8_t quality;

        QString name() const;
    };

    float start;
    float end;
    Side reference;
    Side estimate;
    ErrorKind kind;

    TimeRange range() const { return {start, end}; }
    /// Semitones from the reference's root up to the estimate's; 12 if either has none.
    int rootInterval() const;
};

/// All the time that both lanes label and the reference knows. Chords agree when root, notes and bass do.
std::vector<Overlap> overlay(const Segments& reference, const Segments& estimate);

/// For each change of the reference, how many seconds later the estimate's nearest is, if that is within a second.
std::vector<float> boundaryErrors(const Segments& reference, const Segments& estimate);

/// At each moment the triad that most lanes give, in its most popular form. Ties go to the earlier lane.
/// It holds nobody's work, so it counts as unchecked, with the share of lanes behind each chord as its confidence.
Segments consensusOf(const QList<Segments>& lanes);

} // namespace chordline
