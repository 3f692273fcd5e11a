#pragma once

#include <QString>

namespace chordline {

/// A function of a module that lies beside the core library. What pulls in many libraries is kept in modules, so that
/// only the calls which need it pay for loading them. Throws Error.
QFunctionPointer moduleFunction(const QString& module, const char* function);

} // namespace chordline
