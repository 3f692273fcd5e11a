#pragma once

#include <QDialog>

class QMenuBar;

namespace chordline::ui {

/// Every shortcut, read from the menus, with a filter.
class KeySheet : public QDialog {
    Q_OBJECT

public:
    KeySheet(const QMenuBar& menus, QWidget* parent);
};

} // namespace chordline::ui
