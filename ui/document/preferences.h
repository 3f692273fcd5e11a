#pragma once

#include "core/harmony/chord_names.h"
#include "core/harmony/chord_symbol.h"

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
        /// An enumeration states its last value, since the stored number may be anything.
        Entry(Preferences& owner, const QString& key, Value initial, const Value& last = {})
            : m_owner(owner), m_key(key), m_value(std::move(initial)) {
            const QVariant stored = QSettings().value(m_key);
            if constexpr (std::is_enum_v<Value>)
                m_value = stored.isValid() ? Value(std::clamp(stored.toInt(), 0, int(last))) : m_value;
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

    Entry<NoteNaming> naming{*this, u"naming"_qs, NoteNaming::English, NoteNaming::Solfege};
    Entry<bool> showsHarte{*this, u"showsHarte"_qs, true};
    Entry<bool> showsChroma{*this, u"showsChroma"_qs, true};
    Entry<bool> showsSpectrum{*this, u"showsSpectrum"_qs, false};
    Entry<bool> showsTable{*this, u"showsTable"_qs, false};
    Entry<bool> showsComparison{*this, u"showsComparison"_qs, true};
    Entry<bool> learns{*this, u"learns"_qs, true};
    Entry<Snap> snap{*this, u"snap"_qs, Snap::Beats, Snap::Nothing};
    Entry<Appearance> appearance{*this, u"appearance"_qs, Appearance::System, Appearance::Dark};
    Entry<QStringList> recentFiles{*this, u"recentFiles"_qs, {}};
    Entry<QString> instrument{*this, u"instrument"_qs, u"guitar"_qs};
    Entry<SymbolStyle> symbolStyle{*this, u"symbolStyle"_qs, SymbolStyle::Everyday, SymbolStyle::Nashville};
    Entry<Detail> detail{*this, u"detail"_qs, Detail::Full, Detail::Triads};
    Entry<bool> leftHanded{*this, u"leftHanded"_qs, false};
    Entry<bool> foldsRepeats{*this, u"foldsRepeats"_qs, false};
    Entry<bool> countsIn{*this, u"countsIn"_qs, false};
    Entry<bool> startsInChart{*this, u"startsInChart"_qs, false};
    /// Empty for the system's.
    Entry<QString> locale{*this, u"locale"_qs, {}};
    Entry<QByteArray> geometry{*this, u"geometry"_qs, {}};
    // New projects start with the last choice of these.
    Entry<QString> model{*this, u"model"_qs, {}};
    Entry<QString> language{*this, u"language"_qs, u"language"_qs};
    Entry<QString> annotator{*this, u"annotator"_qs, {}};
    Entry<bool> blind{*this, u"blind"_qs, false};

    QString nameOf(const Chord& chord) const { return showsHarte() ? chord.label() : everydayName(chord, naming()); }

signals:
    void changed();
};

} // namespace chordline::ui
