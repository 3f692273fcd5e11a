#pragma once

#include "ui/support/action_table.h"

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace chordline::ui {

/// Runs any command by a few letters of its name.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    CommandPalette(const ActionTable& actions, QWidget* parent);

    /// Null if it was left without a choice.
    QAction* chosen() const { return m_chosen; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list(const QString& words);
    void choose();

    const ActionTable& m_actions;
    QTreeWidget* m_list;
    QAction* m_chosen = nullptr;
};

} // namespace chordline::ui
