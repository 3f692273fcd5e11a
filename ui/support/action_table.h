#pragma once

#include <QAction>
#include <QMenu>
#include <QSettings>

namespace chordline::ui {

/// Every command of the window, once. Menus, buttons, shortcuts and the sheet of keys all come from here.
class ActionTable : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    struct Entry {
        /// Stable, and the action's object name. Empty for a separator.
        QByteArray id = {};
        QString text = {};
        /// In Qt's portable form, with " | " between alternatives.
        const char* keys = "";
        std::function<void()> run = {};
        /// Without one, the action is always enabled.
        Test enabled = {};
        /// With one, the action shows a tick.
        Test checked = {};
    };

    /// Keys that text fields and tables need for themselves work only while `timeline` has the focus.
    void setTargets(QWidget* window, QWidget* timeline);
    void add(QMenu* menu, const std::vector<Entry>& entries);

    QAction* operator[](const char* id) const { return m_byId.value(QLatin1String(id)); }
    /// Its text with its key, for the tool tip of a button.
    QString hint(const char* id) const;
    QList<QAction*> all() const;
    /// The menu that a command was added to.
    QMenu* menuOf(const char* id) const { return m_menus.value((*this)[id]); }
    /// Such as "Edit › Nudge".
    QString placeOf(const QAction* action) const;
    static QString keysOf(const QAction* action);

    /// Takes the keys from any other command, and remembers that. Throws Error for a key that begins a chord.
    void rebind(QAction* action, const QKeySequence& keys);
    void restoreDefaultKeys();
    /// Asks every test again.
    void refresh();

private:
    void bind(QAction* action, const Entry& entry);

    QWidget* m_window = nullptr;
    QWidget* m_timeline = nullptr;
    QHash<QString, QAction*> m_byId;
    QHash<const QAction*, QMenu*> m_menus;
    QSettings m_chosenKeys;
    std::vector<std::pair<QAction*, Entry>> m_entries;
};

} // namespace chordline::ui
