#pragma once

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace chordline {

/// Chordline's own and Qt's. English has one too, for its plurals.
inline void installTranslations(const QLocale& locale = {}) {
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const auto& [language, name, folder] : {std::tuple{QLocale(QLocale::English), u"chordline"_qs, u":/i18n"_qs},
                                                 {locale, u"chordline"_qs, u":/i18n"_qs},
                                                 {locale, u"qtbase"_qs, qtFolder}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(language, name, u"_"_qs, folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace chordline
