#include "ui/support/action_table.h"
#include "core/support/error.h"

namespace chordline::ui {
namespace {

bool isNeededForText(const QKeySequence& keys) {
    const Qt::Key key = keys[0].key();
    if (key >= Qt::Key_F1 && key <= Qt::Key_F35)
        return false;
    const QList<Qt::Key> editing{Qt::Key_C,    Qt::Key_V,     Qt::Key_X,  Qt::Key_A,
                                 Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    return !keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || editing.contains(key);
}

} // namespace

void ActionTable::setTargets(QWidget* window, QWidget* timeline) {
    m_window = window;
    m_timeline = timeline;
    m_chosenKeys.beginGroup(u"keys"_qs);
}

void ActionTable::add(QMenu* menu, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        if (entry.id.isEmpty()) {
            menu->addSeparator();
            continue;
        }
        auto* action = new QAction(entry.text, m_window);
        action->setObjectName(QString::fromLatin1(entry.id));
        action->setCheckable(bool(entry.checked));
        bind(action, entry);
        m_timeline->addAction(action);
        m_menus[action] = menu;
        connect(action, &QAction::triggered, this, [this, run = entry.run] {
            run();
            refresh();
        });
        menu->addAction(action);
        m_byId[action->objectName()] = action;
        m_entries.emplace_back(action, entry);
    }
}

QString ActionTable::hint(const char* id) const {
    const QAction* action = (*this)[id];
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    return keys.isEmpty() ? action->iconText() : u"%1 (%2)"_qs.arg(action->iconText(), keys);
}

QList<QAction*> ActionTable::all() const {
    QList<QAction*> actions;
    for (const auto& [action, entry] : m_entries)
        actions << action;
    return actions;
}

QString ActionTable::placeOf(const QAction* action) const {
    QStringList titles;
    for (const QMenu* menu = m_menus.value(action); menu; menu = qobject_cast<QMenu*>(menu->parent()))
        titles.prepend(menu->menuAction()->iconText());
    return titles.join(u" › ");
}

QString ActionTable::keysOf(const QAction* action) {
    QStringList keys;
    for (const QKeySequence& shortcut : action->shortcuts())
        keys << shortcut.toString(QKeySequence::NativeText);
    return keys.join(u"   ");
}

void ActionTable::rebind(QAction* action, const QKeySequence& keys) {
    const QString text = keys.toString().remove(u"Shift+"_qs);
    if (text.size() == 1 && u"ABCDEFGHNX"_qs.contains(text))
        throw Error(tr("%1 begins a chord, so no command can have it.").arg(text));
    for (const auto& [other, entry] : m_entries) {
        QList<QKeySequence> shortcuts = other == action ? QList{keys} : other->shortcuts();
        if (other != action && shortcuts.removeAll(keys) == 0)
            continue;
        QStringList texts;
        for (const QKeySequence& shortcut : shortcuts)
            texts << shortcut.toString();
        m_chosenKeys.setValue(other->objectName(), texts.join(u" | "));
        bind(other, entry);
    }
}

void ActionTable::restoreDefaultKeys() {
    m_chosenKeys.remove(QString());
    for (const auto& [action, entry] : m_entries)
        bind(action, entry);
}

void ActionTable::bind(QAction* action, const Entry& entry) {
    const QString all = m_chosenKeys.value(action->objectName(), QString::fromUtf8(entry.keys)).toString();
    QList<QKeySequence> shortcuts;
    for (const QString& keys : all.split(u" | "_qs, Qt::SkipEmptyParts))
        shortcuts << QKeySequence(keys, QKeySequence::PortableText);
    action->setShortcuts(shortcuts);
    action->setShortcutContext(!shortcuts.isEmpty() && isNeededForText(shortcuts.first()) ? Qt::WidgetShortcut
                                                                                          : Qt::WindowShortcut);
}

void ActionTable::refresh() {
    for (const auto& [action, entry] : m_entries) {
        action->setEnabled(!entry.enabled || entry.enabled());
        if (entry.checked)
            action->setChecked(entry.checked());
    }
}

} // namespace chordline::ui
