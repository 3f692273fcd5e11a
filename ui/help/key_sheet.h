#pragma once

#include "ui/support/action_table.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace chordline::ui {

/// Lists every command with its keys, and changes them.
class KeySheet : public QDialog {
    Q_OBJECT

public:
    KeySheet(ActionTable& actions, QWidget* parent);

private:
    void addCommands();
    void refresh();
    void changeKeys();

    ActionTable& m_actions;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
};

} // namespace chordline::ui
