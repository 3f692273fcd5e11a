#include "ui/support/action_table.h"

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
}

void ActionTable::add(QMenu* menu, const std::vector<Entry>& entries) {
    for (const Entry& entry : entries) {
        if (*entry.id == '\0') {
            menu->addSeparator();
            continue;
        }
        auto* action = new QAction(entry.text, m_window);
        action->setObjectName(QLatin1String(entry.id));
        action->setCheckable(bool(entry.checked));
        QList<QKeySequence> shortcuts;
        for (const QString& keys : QString::fromUtf8(entry.keys).split(u" | "_qs, Qt::SkipEmptyParts))
            shortcuts << QKeySequence(keys, QKeySequence::PortableText);
        action->setShortcuts(shortcuts);
        if (!shortcuts.isEmpty() && isNeededForText(shortcuts.first())) {
            action->setShortcutContext(Qt::WidgetShortcut);
            m_timeline->addAction(action);
        }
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

void ActionTable::refresh() {
    for (const auto& [action, entry] : m_entries) {
        action->setEnabled(!entry.enabled || entry.enabled());
        if (entry.checked)
            action->setChecked(entry.checked());
    }
}

} // namespace chordline::ui
