#pragma once

#include "core/support/matrix.h"

#include <QByteArray>
#include <QString>

namespace chordline {

/// A two-dimensional NumPy array of 16, 32 or 64-bit floats. Throws Error.
Matrix readNpy(const QString& path);
/// As 32-bit floats in C order.
QByteArray npyBytes(const Matrix& matrix);

} // namespace chordline
