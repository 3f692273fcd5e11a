#include "ui/help/command_palette.h"

#include "ui/support/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace chordline::ui {

CommandPalette::CommandPalette(const ActionTable& actions, QWidget* parent)
    : QDialog(parent), m_actions(actions), m_list(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search"));
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    resize(640, 420);
    connect(search, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(search, &QLineEdit::returnPressed, this, &CommandPalette::choose);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::choose);
    list({});
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* current = m_list->currentItem();
    QTreeWidgetItem* next = event->key() == Qt::Key_Down ? m_list->itemBelow(current) : m_list->itemAbove(current);
    if (event->key() != Qt::Key_Down && event->key() != Qt::Key_Up)
        QDialog::keyPressEvent(event);
    else if (next)
        m_list->setCurrentItem(next);
}

void CommandPalette::list(const QString& words) {
    m_list->clear();
    for (QAction* action : m_actions.all()) {
        const QStringList cells{action->iconText(), m_actions.placeOf(action), ActionTable::keysOf(action)};
        const auto isThere = [text = cells.join(u' ')](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        if (!std::ranges::all_of(words.split(u' '), isThere))
            continue;
        auto* item = new QTreeWidgetItem(cells);
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setForeground(1, theme().dimText);
        item->setDisabled(!action->isEnabled());
        m_list->addTopLevelItem(item);
    }
    const QList<QTreeWidgetItem*> begun = m_list->findItems(words, Qt::MatchStartsWith);
    m_list->setCurrentItem(begun.value(0, m_list->topLevelItem(0)));
}

void CommandPalette::choose() {
    if (!m_list->currentItem() || m_list->currentItem()->isDisabled())
        return;
    m_chosen = m_list->currentItem()->data(0, Qt::UserRole).value<QAction*>();
    accept();
}

} // namespace chordline::ui
