#pragma once

#include <QAction>
#include <QMenu>

namespace chordline::ui {

/// Every command of the window, once. Menus, buttons, shortcuts and the sheet of keys all come from here.
class ActionTable : public QObject {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    struct Entry {
        /// Stable, and the action's object name. Empty for a separator.
        const char* id = "";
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
    /// Asks every test again.
    void refresh();

private:
    QWidget* m_window = nullptr;
    QWidget* m_timeline = nullptr;
    QHash<QString, QAction*> m_byId;
    std::vector<std::pair<QAction*, Entry>> m_entries;
};

} // namespace chordline::ui
