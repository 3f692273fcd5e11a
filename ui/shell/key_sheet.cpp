#include "ui/shell/key_sheet.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace chordline::ui {
namespace {

void listShortcuts(const QMenu& menu, QTreeWidgetItem* group) {
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& shortcut : action->shortcuts())
            keys << shortcut.toString(QKeySequence::NativeText);
        if (const QMenu* inner = action->menu())
            listShortcuts(*inner, group);
        else if (!keys.isEmpty())
            group->addChild(new QTreeWidgetItem({action->iconText(), keys.join(u"   ")}));
    }
}

} // namespace

KeySheet::KeySheet(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keys"));
    auto* tree = new QTreeWidget;
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* typing = new QTreeWidgetItem(tree, {tr("Typing a chord")});
    const QList<QStringList> typingKeys{{tr("Start a new label"), tr("A to H, N, X")},
                                        {tr("Accept"), tr("Enter")},
                                        {tr("Accept, and go on at the next chord or bar"), tr("Tab")},
                                        {tr("Accept, and go on at the next beat"), tr("Space")},
                                        {tr("Walk the suggestions"), tr("Up, Down")},
                                        {tr("Cancel"), tr("Esc")}};
    for (const QStringList& row : typingKeys)
        typing->addChild(new QTreeWidgetItem(row));
    for (const QAction* title : menus.actions())
        listShortcuts(*title->menu(), new QTreeWidgetItem(tree, {title->iconText()}));
    tree->expandAll();

    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Search"));
    connect(filter, &QLineEdit::textChanged, tree, [tree](const QString& text) {
        for (QTreeWidgetItemIterator item(tree); *item; ++item)
            (*item)->setHidden((*item)->parent() &&
                               !((*item)->text(0) + u' ' + (*item)->text(1)).contains(text, Qt::CaseInsensitive));
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(tree);
    resize(620, 640);
}

} // namespace chordline::ui
