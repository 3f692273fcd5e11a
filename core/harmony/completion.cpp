#include "core/harmony/completion.h"

#include "core/harmony/name_reading.h"
#include "core/support/error.h"

#include <algorithm>

namespace chordline {
namespace {

QString comparable(const QString& name) {
    return name.toLower().replace(u'♭', u'b').replace(u'♯', u'#').remove(u'(').remove(u')');
}

/// What the longest readable start of the text means.
std::optional<Chord> readStart(QString text, NoteNaming naming) {
    for (text.truncate(40); !text.isEmpty(); text.chop(1)) {
        try {
            return readChordName(text, naming);
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Chord> completeChordName(const QString& text, NoteNaming naming, const std::vector<Chord>& likely,
                                     int count) {
    const auto start = readStart(text, naming);
    if (!start || !start->isPitched())
        return {};
    std::vector<Chord> candidates{*start};
    candidates.insert(candidates.end(), likely.begin(), likely.end());
    for (const Shorthand& shorthand : Shorthand::all())
        candidates.push_back({Chord::Kind::Pitched, start->root, &shorthand, {}, {}});
    for (const QStringView quality : {u":sus4(b7)", u":maj(9)"})
        candidates.push_back(Chord::parse(start->root.name() + quality.toString()));
    for (const Degree degree : start->degrees()) {
        candidates.push_back(*start);
        candidates.back().bass = degree == Degree() ? std::nullopt : std::optional(degree);
    }

    const QString typed = comparable(text.trimmed());
    std::vector<Chord> found;
    for (const Chord& chord : candidates) {
        const bool fits =
            comparable(everydayName(chord, naming)).startsWith(typed) || comparable(chord.label()).startsWith(typed);
        const bool known = std::ranges::any_of(found, [&](const Chord& other) { return other.soundsLike(chord); });
        if (fits && !known && chord.root == start->root && int(found.size()) < count)
            found.push_back(chord);
    }
    return found;
}

} // namespace chordline
