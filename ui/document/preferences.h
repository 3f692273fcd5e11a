#pragma once

#include "core/harmony/chord_names.h"

#include <QSettings>

namespace chordline::ui {

enum class Snap : std::uint8_t { Beats, HalfBeats, Nothing };
enum class Appearance : std::uint8_t { System, Light, Dark };

/// Choices that belong to the person, not to a project.
class Preferences : public QObject {
    Q_OBJECT

public:
    template <typename Value>
    class Entry {
    public:
        Entry(Preferences& owner, QString key, Value initial)
            : m_owner(owner), m_key(std::move(key)), m_value(std::move(initial)) {
            const QVariant stored = QSettings().value(m_key);
            if constexpr (std::is_enum_v<Value>)
                m_value = stored.isValid() ? Value(std::clamp(stored.toInt(), 0, 2)) : m_value;
            else
                m_value = stored.isValid() ? stored.value<Value>() : m_value;
        }

        const Value& operator()() const { return m_value; }
        void set(const Value& value) {
            m_value = value;
            if constexpr (std::is_enum_v<Value>)
                QSettings().setValue(m_key, int(value));
            else
                QSettings().setValue(m_key, value);
            emit m_owner.changed();
        }

    private:
        Preferences& m_owner;
        QString m_key;
        Value m_value;
    };

    Entry<NoteNaming> naming{*this, u"naming"_qs, NoteNaming::English};
    Entry<bool> showsHarte{*this, u"showsHarte"_qs, true};
    Entry<bool> showsChroma{*this, u"showsChroma"_qs, true};
    Entry<bool> learns{*this, u"learns"_qs, true};
    Entry<Snap> snap{*this, u"snap"_qs, Snap::Beats};
    Entry<Appearance> appearance{*this, u"appearance"_qs, Appearance::System};
    Entry<QStringList> recentFiles{*this, u"recentFiles"_qs, {}};
    Entry<QByteArray> geometry{*this, u"geometry"_qs, {}};
    // New projects start with the last choice of these two.
    Entry<QString> annotator{*this, u"annotator"_qs, {}};
    Entry<bool> blind{*this, u"blind"_qs, false};

    QString nameOf(const Chord& chord) const { return showsHarte() ? chord.label() : everydayName(chord, naming()); }

signals:
    void changed();
};

} // namespace chordline::ui
