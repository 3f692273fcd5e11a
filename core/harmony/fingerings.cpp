#include "core/harmony/fingerings.h"

#include "core/support/error.h"

#include <algorithm>
#include <bit>
#include <functional>

namespace chordline {
namespace {

constexpr int highestPosition = 10;
constexpr int handSpan = 4;
constexpr std::size_t mostFingerings = 8;

/// Above C. A full chord can do without its fifth, and then its inner extensions; a crowded one without its root.
PitchSet essentialNotes(const Chord& chord, int strings) {
    PitchSet notes = chord.pitchClasses();
    const int fewest = std::min(strings, 4);
    for (const int interval : {7, 5, 2, 0, 9}) {
        const bool spare = std::popcount(notes) > (interval == 7 ? 3 : fewest);
        const bool isSuspension = interval == 5 && !contains(chord.intervals(), 3) && !contains(chord.intervals(), 4);
        if (spare && !isSuspension && (interval != chord.bassInterval() || (interval == 0 && strings <= 4)))
            notes &= ~rotated(1, chord.root.pitchClass() + interval);
    }
    return notes;
}

/// What the left hand has to do.
struct Grip {
    int lowestFret = 0;
    int highestFret = 0;
    int fretSum = 0;
    int fingers = 0;
    int open = 0;
    int openBetweenFingers = 0;
    std::optional<int> barreFrom;

    explicit Grip(const QList<int>& frets) : open(int(frets.count(0))) {
        int openSinceFinger = 0;
        for (const int fret : frets) {
            openSinceFinger += fret == 0 && fingers > 0 ? 1 : 0;
            if (fret <= 0)
                continue;
            lowestFret = fingers++ == 0 ? fret : std::min(lowestFret, fret);
            highestFret = std::max(highestFret, fret);
            fretSum += fret;
            openBetweenFingers = openSinceFinger;
        }
        const auto first = std::ranges::find(frets, lowestFret);
        if (fingers > 3 && frets.count(lowestFret) > 1 && *std::min_element(first, frets.end()) > 0) {
            barreFrom = int(first - frets.begin());
            fingers -= int(frets.count(lowestFret)) - 1;
        }
    }

    double effort() const {
        return 0.75 * highestFret + 0.125 * fretSum + 0.5 * fingers + (highestFret >= handSpan ? open : 0) +
               (fingers == 4 ? 3.5 * openBetweenFingers : 0) + (highestFret - lowestFret == handSpan - 1 ? 2.25 : 0);
    }
};

/// Nothing if the shape cannot be played or is not the chord.
std::optional<Fingering> judged(const QList<int>& frets, const Chord& chord, PitchSet essential,
                                const QList<int>& strings) {
    QList<int> notes;
    PitchSet sounding = 0;
    for (int string = 0; string < strings.size(); ++string) {
        if (frets[string] == Fingering::muted)
            continue;
        notes << strings[string] + frets[string];
        sounding |= rotated(1, notes.last());
    }
    const Grip grip(frets);
    if (notes.size() < std::min(3, std::popcount(essential)) || (essential & ~sounding) != 0 || grip.fingers > 4)
        return std::nullopt;

    const bool hasBass = strings.size() > 4;
    const bool rightBass = pitchClassOf(std::ranges::min(notes) - chord.root.pitchClass()) == chord.bassInterval();
    if (hasBass && !rightBass)
        return std::nullopt;
    const auto lowest =
        hasBass ? int(std::ranges::find_if(frets, [](int fret) { return fret >= 0; }) - frets.begin()) : 0;
    double difficulty = grip.effort() + 6.5 * double(frets.count(Fingering::muted) - lowest) +
                        0.5 * std::popcount(PitchSet(chord.pitchClasses() & ~sounding));
    if (hasBass) {
        const auto doubled = std::ranges::count_if(notes, [&](int note) { return notes.count(note) > 1; });
        const bool reachesBack = frets.value(lowest + 1) > 0 && frets[lowest] - frets[lowest + 1] >= 2;
        const bool muddy = notes.value(1) - notes[0] == 5 && chord.bassInterval() == 0;
        difficulty += 1.5 * lowest + double(doubled) + (muddy ? 2 : 0) + (reachesBack ? 2.5 : 0) +
                      (grip.barreFrom > lowest ? 2 : 0) + (grip.open == 0 || grip.highestFret >= handSpan ? 2.25 : 0);
    } else {
        difficulty += (grip.fingers == 4 ? 0.25 : 0) + (chord.bassInterval() != 0 && !rightBass ? 3 : 0);
    }
    return Fingering{frets, grip.barreFrom, difficulty};
}

std::vector<Fingering> shapesOf(const Chord& chord, const QList<int>& strings) {
    const PitchSet notes = chord.pitchClasses();
    const PitchSet essential = essentialNotes(chord, int(strings.size()));
    std::vector<Fingering> shapes;
    QList<int> frets;
    const std::function<void(int)> extend = [&](int position) {
        if (frets.size() == strings.size()) {
            // Each shape is taken once, in the position of its lowest fret.
            const bool isOwn = frets.contains(position) || (position == 1 && std::ranges::max(frets) == 0);
            if (const auto shape = isOwn ? judged(frets, chord, essential, strings) : std::nullopt)
                shapes.push_back(*shape);
            return;
        }
        for (const int fret : {Fingering::muted, 0, position, position + 1, position + 2, position + 3}) {
            if (fret != Fingering::muted && !contains(notes, strings[frets.size()] + fret))
                continue;
            frets << fret;
            extend(position);
            frets.removeLast();
        }
    };
    for (int position = 1; position <= highestPosition; ++position)
        extend(position);
    std::ranges::stable_sort(shapes, {}, &Fingering::difficulty);
    return shapes;
}

/// The chord stacked up from its bass, and then from each of its other notes.
std::vector<Fingering> inversionsOf(const Chord& chord) {
    std::vector<Fingering> inversions;
    for (int step = 0; step < 12; ++step) {
        const int lowest = pitchClassOf(chord.root.pitchClass() + chord.bassInterval() + step);
        if (!contains(chord.pitchClasses(), lowest))
            continue;
        QList<int> keys{lowest};
        for (const Degree degree : chord.degrees()) {
            const int key = lowest + pitchClassOf(chord.root.pitchClass() + degree.semitones() - lowest);
            if (key != lowest)
                keys << (degree.semitones() > 12 && key < 12 ? key + 12 : key);
        }
        inversions.push_back({keys});
    }
    return inversions;
}

} // namespace

const QList<Instrument>& Instrument::all() {
    static const QList<Instrument> instruments{
        {u"guitar"_qs, Text::tr("Guitar"), {40, 45, 50, 55, 59, 64}},
        {u"ukulele"_qs, Text::tr("Ukulele"), {67, 60, 64, 69}},
        {u"piano"_qs, Text::tr("Piano"), {}},
        {u"drop-d"_qs, Text::tr("Guitar, drop D"), {38, 45, 50, 55, 59, 64}},
        {u"dadgad"_qs, Text::tr("Guitar, DADGAD"), {38, 45, 50, 55, 57, 62}},
        {u"open-g"_qs, Text::tr("Guitar, open G"), {38, 43, 50, 55, 59, 62}},
        {u"open-d"_qs, Text::tr("Guitar, open D"), {38, 45, 50, 54, 57, 62}},
        {u"baritone"_qs, Text::tr("Baritone ukulele"), {50, 55, 59, 64}},
    };
    return instruments;
}

const Instrument& Instrument::withId(const QString& id) {
    const auto found = std::ranges::find(all(), id, &Instrument::id);
    return found == all().end() ? all().first() : *found;
}

QString Fingering::text() const {
    QString text;
    for (const int fret : places)
        text += fret == muted ? u"x"_qs : QString::number(fret, 16);
    return text;
}

int Fingering::firstFretShown() const {
    const Grip grip(places);
    return grip.highestFret <= handSpan ? 1 : grip.lowestFret;
}

std::vector<Fingering> fingeringsOf(const Chord& chord, const Instrument& instrument) {
    if (!chord.isPitched())
        return {};
    if (!instrument.isFretted())
        return inversionsOf(chord);
    std::vector<Fingering> distinct;
    for (const Fingering& shape : shapesOf(chord, instrument.strings)) {
        // The same grip with fewer or more strings sounding is no other voicing.
        const auto isSameGrip = [&](const Fingering& kept) {
            return std::ranges::equal(kept.places, shape.places, [](int a, int b) { return a == b || a < 0 || b < 0; });
        };
        if (distinct.size() < mostFingerings && std::ranges::none_of(distinct, isSameGrip))
            distinct.push_back(shape);
    }
    return distinct;
}

int easiestCapo(const std::vector<std::pair<Chord, double>>& chords, const Instrument& instrument) {
    constexpr int highestCapo = 7;
    constexpr double unplayable = 25;
    constexpr double barre = 3;
    constexpr double eachFret = 0.2;
    std::array<double, highestCapo + 1> costs{};
    for (int capo = 0; capo <= highestCapo && instrument.isFretted(); ++capo) {
        for (const auto& [chord, weight] : chords) {
            const std::vector<Fingering> shapes = fingeringsOf(chord.transposed(-capo), instrument);
            const double cost =
                shapes.empty() ? unplayable : shapes.front().difficulty + (shapes.front().barreFrom ? barre : 0);
            costs[capo] += weight * (cost + eachFret * capo + (capo > 0 ? 0.5 : 0));
        }
    }
    return int(std::ranges::min_element(costs) - costs.begin());
}

} // namespace chordline
