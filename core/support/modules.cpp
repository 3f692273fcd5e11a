#include "core/support/modules.h"

#include "core/support/error.h"

#include <QDir>
#include <QLibrary>

#include <dlfcn.h>

namespace chordline {

QFunctionPointer moduleFunction(const QString& module, const char* function) {
    Dl_info core{};
    dladdr(reinterpret_cast<void*>(&moduleFunction), &core);
    QLibrary library(QFileInfo(QFile::decodeName(core.dli_fname)).absoluteDir().filePath(module));
    const QFunctionPointer found = library.resolve(function);
    if (!found)
        throw Error(Text::tr("a part of Chordline could not be loaded (%1)").arg(library.errorString()));
    return found;
}

} // namespace chordline
