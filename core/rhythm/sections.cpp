#include "core/rhythm/sections.h"

#include "core/support/kernels.h"

#include <QMap>

#include <algorithm>
#include <numeric>
#include <ranges>

// The song is described as briefly as possible: each section is either new material, paid for by the bar, or a repeat
// of an earlier section, paid for by how much it differs.
namespace chordline {
namespace {

constexpr float savingPerBar = 0.1F;
constexpr float sectionCost = 0.9F;

constexpr int shortestSection = 4;
constexpr int longestSection = 16;
/// Longer recordings are divided piece by piece, which keeps the cost linear.
constexpr int mostBarsAtOnce = 400;

FrameTimes barsOf(const BeatGrid& grid, double duration) {
    FrameTimes bars;
    for (int beat = 0; beat < grid.size(); ++beat)
        if (grid.positions[beat] == 1 && grid.times[beat] < duration)
            bars.edges.push_back(grid.times[beat]);
    if (bars.edges.size() < 2) {
        constexpr double secondsWithoutGrid = 2;
        bars.edges.clear();
        for (int bar = 0; bar * secondsWithoutGrid < duration; ++bar)
            bars.edges.push_back(bar * secondsWithoutGrid);
    }
    bars.edges.push_back(duration);
    return bars;
}

/// Each bar's chroma and chord tones, in two halves, less the song's mean and at unit length.
Matrix describeBars(const Chroma& chroma, const Segments& chords, const FrameTimes& bars) {
    FrameTimes halves;
    for (int bar = 0; bar < bars.count(); ++bar)
        halves.edges.insert(halves.edges.end(), {bars.edges[bar], bars.range(bar).middle()});
    halves.edges.push_back(bars.edges.back());
    Matrix heard = chroma.averagedOver(halves);
    constexpr int width = Chroma::width + 12;
    Matrix description(bars.count(), 2 * width);
    for (int half = 0; half < halves.count(); ++half) {
        float* values = description[half / 2] + std::ptrdiff_t(half % 2) * width;
        normalise(heard.row(half));
        std::copy_n(heard[half], Chroma::width, values);
        const TimeRange range = halves.range(half);
        for (const Segment& segment : overlapping(chords, range))
            for (int pitch = 0; pitch < 12; ++pitch)
                if (contains(segment.chord.pitchClasses(), pitch))
                    values[Chroma::width + pitch] += float(0.3 * range.overlap(segment) / range.length());
    }
    Matrix sum(1, description.columns());
    addColumnSums(description, sum[0]);
    for (int bar = 0; bar < bars.count(); ++bar) {
        addScaled(sum.row(0), -0.9F / float(bars.count()), description.row(bar));
        normalise(description.row(bar));
    }
    return description;
}

/// How much each bar looks like the start of a section. Sections seldom begin in the middle of a chord, and often with
/// a change of sound.
std::vector<float> openingsOf(const Matrix& description, const Segments& chords, const FrameTimes& bars) {
    const auto rootAt = [&](double time) { return chords.value(indexAt(chords, time).value_or(-1)).chord.root; };
    std::vector<float> openings(bars.count(), 0.3F);
    for (int bar = 1; bar < bars.count(); ++bar) {
        const double third = bars.range(bar).length() / 3;
        const bool changes = rootAt(bars.edges[bar] - third) != rootAt(bars.edges[bar] + third);
        openings[bar] =
            (changes ? 0.15F : -0.45F) + 0.2F * (0.5F - dot(description.row(bar), description.row(bar - 1)));
    }
    return openings;
}

class BarSimilarity {
public:
    BarSimilarity(ConstView bars, std::span<const float> openings)
        : m_sums(bars.rows + 1, bars.rows + 1), m_openings(openings) {
        multiply(bars, transposed(bars), m_sums.slice(1, bars.rows).columnSlice(1, bars.rows));
        for (int a = 1; a <= bars.rows; ++a)
            for (int b = 1; b <= bars.rows; ++b)
                m_sums[a][b] += m_sums[a - 1][b - 1];
    }

    int bars() const { return m_sums.rows() - 1; }
    /// The mean cosine of two passages, bar against bar.
    float between(int a, int b, int length) const {
        return (m_sums[a + length][b + length] - m_sums[a][b]) / float(length);
    }

    float opening(int bar) const { return m_openings[bar]; }

private:
    Matrix m_sums;
    std::span<const float> m_openings;
};

struct Passage {
    int first;
    int length;
    int family;
};

float phraseBonus(int length) {
    return length % 8 == 0 ? 1.12F : (length % 4 == 0 ? 1.06F : (length % 2 == 0 ? 1 : 0.95F));
}

/// The repeats of one passage among the free bars, without overlaps, and how much they save.
std::pair<float, std::vector<int>> repeatsOf(const BarSimilarity& similarity, const std::vector<int>& freeRun,
                                             int first, int length) {
    constexpr float threshold = 0.55F;
    const int bars = similarity.bars();
    std::vector<int> starts{first};
    float saving = 0;
    for (int start = first + length; start + length <= bars; ++start) {
        const float match = freeRun[start] >= length ? similarity.between(first, start, length) : 0;
        const bool betterFollows = start + length < bars && freeRun[start + 1] >= length &&
                                   similarity.between(first, start + 1, length) > match;
        if (match > threshold && !betterFollows) {
            starts.push_back(start);
            saving += float(length) * (match - threshold + savingPerBar) - sectionCost + similarity.opening(start);
            start += length - 1;
        }
    }
    return {starts.size() > 1 ? (saving + similarity.opening(first)) * phraseBonus(length) : 0, starts};
}

/// Takes the family of repeats that saves most, then the best in what is left, until nothing repeats.
std::vector<Passage> dividePiece(const BarSimilarity& similarity, int& families) {
    const int bars = similarity.bars();
    std::vector<int> freeRun(bars + 1);
    std::ranges::iota(std::views::reverse(freeRun), 0);
    std::vector<Passage> passages;
    while (true) {
        std::pair<float, std::vector<int>> best{0, {}};
        int bestLength = 0;
        for (int first = 0; first < bars; ++first) {
            for (int length = shortestSection; length <= std::min(longestSection, freeRun[first]); ++length) {
                if (auto repeats = repeatsOf(similarity, freeRun, first, length); repeats.first > best.first) {
                    best = std::move(repeats);
                    bestLength = length;
                }
            }
        }
        if (bestLength == 0)
            break;
        for (const int start : best.second) {
            passages.push_back({start, bestLength, families});
            std::fill_n(freeRun.begin() + start, bestLength, 0);
        }
        ++families;
        for (int bar = bars - 1; bar >= 0; --bar)
            freeRun[bar] = freeRun[bar] > 0 ? freeRun[bar + 1] + 1 : 0;
    }
    // What is left is a section of its own if it is long enough, and otherwise the tail of the one before.
    for (int bar = 0; bar < bars; bar += std::max(1, freeRun[bar]))
        if (freeRun[bar] >= shortestSection || (freeRun[bar] > 0 && passages.empty()))
            passages.push_back({bar, freeRun[bar], families++});
    std::ranges::sort(passages, {}, &Passage::first);
    return passages;
}

QString sectionName(int index) {
    const QString letter(QChar(u'A' + index % 26));
    return index < 26 ? letter : letter + QString::number(index / 26 + 1);
}

} // namespace

QList<Section> findSections(const Chroma& chroma, const Segments& chords, const BeatGrid& grid, double duration) {
    if (std::ranges::none_of(chords, [](const Segment& segment) { return segment.chord.isPitched(); }))
        return {};
    const FrameTimes bars = barsOf(grid, duration);
    const Matrix description = describeBars(chroma, chords, bars);
    const std::vector<float> openings = openingsOf(description, chords, bars);
    QList<Section> sections;
    QMap<int, QString> names;
    int families = 0;
    for (int first = 0; first < bars.count(); first += mostBarsAtOnce) {
        const BarSimilarity similarity(description.slice(first, std::min(mostBarsAtOnce, bars.count() - first)),
                                       std::span(openings).subspan(first));
        for (const Passage& passage : dividePiece(similarity, families)) {
            if (!names.contains(passage.family))
                names.insert(passage.family, sectionName(int(names.size())));
            const double start = sections.isEmpty() ? 0 : bars.edges[first + passage.first];
            if (!sections.isEmpty())
                sections.last().end = start;
            sections << Section{{start, duration}, names[passage.family]};
        }
    }
    return sections;
}

} // namespace chordline
