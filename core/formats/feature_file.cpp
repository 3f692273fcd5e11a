#include "core/formats/feature_file.h"

#include "core/features/beat_chroma.h"
#include "core/features/nnls_chroma.h"
#include "core/formats/npy.h"
#include "core/formats/text_fields.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/kernels.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace chordline {
namespace {

/// Where a column of the plug-in's output belongs.
int columnOfStoredNnls(int stored) {
    return (stored < 12 ? Chroma::bass : Chroma::treble) + pitchClassOf(stored + 9);
}

Chroma fromStoredNnls(const Matrix& stored) {
    Chroma chroma{FeatureKind::Nnls, nnlsFrameTimes(stored.rows()), Matrix(stored.rows(), Chroma::width), true, {}};
    for (int frame = 0; frame < stored.rows(); ++frame)
        for (int column = 0; column < Chroma::width; ++column)
            chroma.values[frame][columnOfStoredNnls(column)] = stored[frame][column];
    return chroma;
}

Chroma fromStoredBeats(const QString& path, const Matrix& stored) {
    std::vector<double> beats(stored.rows());
    for (int beat = 0; beat < stored.rows(); ++beat)
        beats[beat] = stored[beat][0];
    if (std::ranges::adjacent_find(beats, std::greater_equal()) != beats.end() ||
        beats.back() > longestRecordingSeconds)
        throw Error(path, Text::tr("its first column must hold rising beat times in seconds"));
    Chroma chroma{FeatureKind::BeatChroma,
                  beatFrameTimes(beats),
                  Matrix(stored.rows(), Chroma::width),
                  stored.columns() > Chroma::width,
                  {}};
    copy(stored.view().columnSlice(1, stored.columns() - 1), chroma.values);
    return chroma;
}

/// Each row ends with a time and 24 values. Sonic Annotator puts the file's name before them on the first.
Matrix readBothChroma(const QString& path) {
    const QStringList lines = readLines(path);
    Matrix stored(int(lines.size()), Chroma::width);
    int frames = 0;
    double firstTime = 0;
    for (int index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const QChar separator =
            line.count(u'\t') >= Chroma::width ? u'\t' : (line.count(u';') >= Chroma::width ? u';' : u',');
        QList<double> numbers;
        for (const QString& field : splitFields(line, separator))
            if (const auto number = parseNumber(field))
                numbers << *number;
        if (numbers.isEmpty() || (frames == 0 && numbers.size() < 12))
            continue;
        if (numbers.size() != Chroma::width + 1)
            throw Error(path, index + 1, Text::tr("a row of bothchroma must hold a time and 24 values"));
        if (frames == 0)
            firstTime = numbers[0];
        if (std::abs(numbers[0] - firstTime - frames * nnlsFrameSeconds) > nnlsFrameSeconds / 2)
            throw Error(path, index + 1, Text::tr("frames must be 2048 samples apart at 44,100 Hz"));
        std::copy(numbers.begin() + 1, numbers.end(), stored[frames++]);
    }
    stored.reshape(frames, Chroma::width);
    return stored;
}

} // namespace

Chroma readFeatureFile(const QString& path) {
    const Matrix stored = path.endsWith(u".npy", Qt::CaseInsensitive) ? readNpy(path) : readBothChroma(path);
    if (stored.rows() == 0)
        throw Error(path, Text::tr("it holds no frames"));
    if (!std::all_of(stored.values().begin(), stored.values().end(),
                     [](float value) { return value >= 0 && value < 1e12F; }))
        throw Error(path, Text::tr("it holds values that are negative or not numbers, so it is not chroma"));
    if (stored.columns() == Chroma::width)
        return fromStoredNnls(stored);
    if (stored.columns() == 13 || stored.columns() == 25)
        return fromStoredBeats(path, stored);
    throw Error(path,
                Text::tr("it has %1 columns; NNLS chroma has 24, and beat chroma 13 or 25").arg(stored.columns()));
}

QByteArray featureFileBytes(const Chroma& chroma) {
    const bool beats = chroma.kind == FeatureKind::BeatChroma;
    const int columns = chroma.hasBass ? Chroma::width : 12;
    Matrix stored(chroma.frames(), columns + (beats ? 1 : 0));
    for (int frame = 0; frame < chroma.frames(); ++frame) {
        stored[frame][0] = float(chroma.times.edges[frame]);
        for (int column = 0; column < columns; ++column)
            stored[frame][beats ? column + 1 : column] =
                chroma.values[frame][beats ? column : columnOfStoredNnls(column)];
    }
    return npyBytes(stored);
}

} // namespace chordline
