#include "ui/help/key_sheet.h"

#include "core/support/error.h"
#include "ui/support/widgets.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMessageBox>
#include <QTreeWidget>

namespace chordline::ui {
namespace {

QAction* actionOf(const QTreeWidgetItem* item) {
    return item ? item->data(0, Qt::UserRole).value<QAction*>() : nullptr;
}

} // namespace

KeySheet::KeySheet(ActionTable& actions, QWidget* parent)
    : QDialog(parent), m_actions(actions), m_search(new QLineEdit), m_tree(new QTreeWidget) {
    setWindowTitle(tr("Keys"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_tree->setAccessibleName(windowTitle());
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    addCommands();
    refresh();
    connect(m_search, &QLineEdit::textChanged, this, &KeySheet::refresh);
    connect(m_tree, &QTreeWidget::itemActivated, this, &KeySheet::changeKeys);

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("Double-click a command to change its key."), "dim"), 1);
    row->addWidget(flatButton(tr("Restore the Defaults"), "pill", [this] {
        m_actions.restoreDefaultKeys();
        refresh();
    }));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_tree);
    layout->addLayout(row);
    resize(680, 640);
}

void KeySheet::addCommands() {
    auto* typing = new QTreeWidgetItem(m_tree, {tr("Typing a chord")});
    const QList<QStringList> typingKeys{{tr("Start a new label"), tr("A to H, N, X")},
                                        {tr("Accept"), tr("Enter")},
                                        {tr("Accept, and go on at the next chord or bar"), tr("Tab")},
                                        {tr("Accept, and go on at the next beat"), tr("Space")},
                                        {tr("Walk the suggestions"), tr("Up, Down")},
                                        {tr("Cancel"), tr("Esc")}};
    for (const QStringList& row : typingKeys)
        typing->addChild(new QTreeWidgetItem(row));
    QHash<QString, QTreeWidgetItem*> groups;
    for (QAction* action : m_actions.all()) {
        QTreeWidgetItem*& group = groups[m_actions.placeOf(action)];
        if (!group)
            group = new QTreeWidgetItem(m_tree, {m_actions.placeOf(action)});
        auto* item = new QTreeWidgetItem({action->iconText()});
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        group->addChild(item);
    }
    m_tree->expandAll();
}

void KeySheet::refresh() {
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        if (const QAction* action = actionOf(*item))
            (*item)->setText(1, ActionTable::keysOf(action));
        // A heading is hidden until one of its commands turns out to match.
        const bool matches =
            (*item)->parent() &&
            ((*item)->text(0) + u' ' + (*item)->text(1)).contains(m_search->text(), Qt::CaseInsensitive);
        (*item)->setHidden(!matches);
        if (matches)
            (*item)->parent()->setHidden(false);
    }
}

void KeySheet::changeKeys() {
    QAction* action = actionOf(m_tree->currentItem());
    if (!action)
        return;
    auto* keys = new QKeySequenceEdit;
    keys->setClearButtonEnabled(true);
    auto* form = new QFormLayout;
    form->addRow(action->iconText(), keys);
    form->addRow(plainLabel(tr("Any other command that has this key loses it."), "dim"));
    try {
        askWithForm(this, tr("Change the Key"), form, [&] {
            m_actions.rebind(action,
                             keys->keySequence().isEmpty() ? QKeySequence() : QKeySequence(keys->keySequence()[0]));
        });
    } catch (const Error& error) {
        QMessageBox::information(this, tr("Change the Key"), error.message());
    }
    refresh();
}

} // namespace chordline::ui
