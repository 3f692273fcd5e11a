#pragma once

#include <QLabel>
#include <QToolButton>

class QFormLayout;
class QSplitter;
class QTableView;
class QTableWidget;

// Small makers of the widgets that many views need. Roles are names that the style sheet knows.
namespace chordline::ui {

/// Shows its text as it is, so that file names and notes are never read as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// Clicking it leaves the keyboard focus where it is.
QToolButton* flatButton(const QString& text, const char* role, const std::function<void()>& onClick = {});
/// Shows the action's text, and follows whether it is enabled and ticked.
QToolButton* actionButton(QAction* action, const char* role);
/// The look that all tables share.
void setUpTable(QTableView& table, const QString& name);
void setRow(QTableWidget& table, int row, const QStringList& cells);
/// Restores where its handles were last dragged to, and remembers each drag.
void keepLayout(QSplitter& splitter, const QString& name);
void setRole(QWidget* widget, const char* role);

/// For tool tips, which guess whether their text is markup.
QString plainToolTip(const QString& text);
/// For menus and buttons, where & would mark a mnemonic.
QString plainCaption(QString text);
/// Such as +3, 0 or −12.
QString signedText(int number);
/// Such as 1:05.20.
QString clockText(double seconds, int decimals = 2);

struct FileType {
    QString description;
    QString suffix;
};

/// A name typed without an extension gets that of the chosen type. Empty if the person cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QList<FileType>& types);

/// Adds OK and Cancel below the form, and shows it as a modal dialog. `accept` reads the fields after OK.
void askWithForm(QWidget* parent, const QString& title, QFormLayout* form, const std::function<void()>& accept);

} // namespace chordline::ui
