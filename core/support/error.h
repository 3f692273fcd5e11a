#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace chordline {

/// The translation context of every message that does not belong to a widget.
class Text {
    Q_DECLARE_TR_FUNCTIONS(chordline::Text)
};

/// Bad input or a failed operation, with a translated message for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    Error(const QString& path, const QString& cause) : Error(Text::tr("%1: %2").arg(path, cause)) {}
    Error(const QString& path, int line, const QString& cause)
        : Error(Text::tr("%1, line %2: %3").arg(path, QString::number(line), cause)) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace chordline
