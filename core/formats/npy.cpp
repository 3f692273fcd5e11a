#include "core/formats/npy.h"

#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/kernels.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

namespace chordline {
namespace {

constexpr QByteArrayView npyMagic("\x93NUMPY");

template <typename Stored>
void convertValues(const char* bytes, std::span<float> values) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = float(qFromLittleEndian<Stored>(bytes + i * sizeof(Stored)));
}

} // namespace

Matrix readNpy(const QString& path) {
    const QByteArray bytes = readFile(path);
    if (bytes.size() < 12 || !bytes.startsWith(npyMagic))
        throw Error(path, Text::tr("it is not a NumPy array"));
    const qsizetype headerStart = bytes[6] == 1 ? 10 : 12;
    const qsizetype headerSize =
        bytes[6] == 1 ? qFromLittleEndian<quint16>(bytes.data() + 8) : qFromLittleEndian<quint32>(bytes.data() + 8);
    const QString header = QString::fromLatin1(bytes.mid(headerStart, headerSize));

    static const QRegularExpression typePattern(uR"('descr':\s*'<f([248])')"_qs);
    static const QRegularExpression shapePattern(uR"('shape':\s*\((\d{1,9}),\s*(\d{1,6}),?\s*\))"_qs);
    const int valueSize = typePattern.match(header).captured(1).toInt();
    const auto shape = shapePattern.match(header);
    if (valueSize == 0 || !shape.hasMatch())
        throw Error(path, Text::tr("features must be a two-dimensional array of little-endian floats"));
    const int rows = shape.captured(1).toInt();
    const int columns = shape.captured(2).toInt();
    if (qsizetype(rows) * columns * valueSize > bytes.size() - headerStart - headerSize)
        throw Error(path, Text::tr("it is cut short: its header promises %1 rows").arg(rows));

    const bool byColumn = header.contains(u"True");
    Matrix matrix(byColumn ? columns : rows, byColumn ? rows : columns);
    const char* data = bytes.data() + headerStart + headerSize;
    if (valueSize == 2)
        convertValues<qfloat16>(data, matrix.values());
    else if (valueSize == 4)
        convertValues<float>(data, matrix.values());
    else
        convertValues<double>(data, matrix.values());
    return byColumn ? transposed(matrix) : matrix;
}

QByteArray npyBytes(const Matrix& matrix) {
    constexpr int headerSize = 118;
    const QString header =
        u"{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2), }"_qs.arg(matrix.rows()).arg(matrix.columns());
    QByteArray bytes = npyMagic.toByteArray() + '\1' + '\0' + char(headerSize) + '\0' +
                       header.toLatin1().leftJustified(headerSize - 1) + '\n';
    const qsizetype start = bytes.size();
    bytes.resize(start + qsizetype(matrix.size() * sizeof(float)));
    qToLittleEndian<float>(matrix.values().data(), qsizetype(matrix.size()), bytes.data() + start);
    return bytes;
}

} // namespace chordline
