#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace chordline {

/// The built-in translation for the system's language, if there is one.
inline void installTranslations() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), u"chordline"_qs, u"_"_qs, u":/i18n"_qs))
        QCoreApplication::installTranslator(translator);
}

} // namespace chordline
