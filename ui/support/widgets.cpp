#include "ui/support/widgets.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QSettings>
#include <QSplitter>
#include <QStyle>
#include <QTableWidget>

namespace chordline::ui {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QLatin1String(role));
    return label;
}

QToolButton* flatButton(const QString& text, const char* role, const std::function<void()>& onClick) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setProperty("role", QLatin1String(role));
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    button->setPopupMode(QToolButton::InstantPopup);
    if (onClick)
        QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QToolButton* actionButton(QAction* action, const char* role) {
    QToolButton* button = flatButton({}, role);
    action->setIconText(action->text().remove(u'&'));
    button->setDefaultAction(action);
    return button;
}

void setUpTable(QTableView& table, const QString& name) {
    table.setAccessibleName(name);
    table.setSelectionMode(QTableView::SingleSelection);
    table.setAlternatingRowColors(true);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setFrameShape(QFrame::NoFrame);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table.horizontalHeader()->setHighlightSections(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 10);
}

void setRow(QTableWidget& table, int row, const QStringList& cells) {
    for (int column = 0; column < cells.size(); ++column)
        table.setItem(row, column, new QTableWidgetItem(cells[column]));
}

void keepLayout(QSplitter& splitter, const QString& name) {
    const QString key = u"layout/"_qs + name;
    splitter.restoreState(QSettings().value(key).toByteArray());
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, key] { QSettings().setValue(key, splitter.saveState()); });
}

QString signedText(int number) {
    return (number > 0 ? u"+"_qs : (number < 0 ? u"−"_qs : QString())) + QString::number(std::abs(number));
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role").toString() == QLatin1String(role))
        return;
    widget->setProperty("role", QLatin1String(role));
    widget->style()->polish(widget);
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : u"<p style='white-space:pre'>%1</p>"_qs.arg(text.toHtmlEscaped());
}

QString plainCaption(QString text) {
    return text.replace(u'&', u"&&"_qs);
}

QString clockText(double seconds, int decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(seconds * scale) / scale;
    const auto minutes = int(rounded / 60);
    return u"%1:%2"_qs.arg(minutes).arg(rounded - 60 * minutes, decimals > 0 ? decimals + 3 : 2, 'f', decimals, u'0');
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QList<FileType>& types) {
    QStringList filters;
    for (const auto& [description, suffix] : types)
        filters << u"%1 (*.%2)"_qs.arg(description, suffix);
    QFileDialog dialog(parent, title, suggested);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.first().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter)).suffix);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void askWithForm(QWidget* parent, const QString& title, QFormLayout* form, const std::function<void()>& accept) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    dialog.setLayout(form);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() == QDialog::Accepted)
        accept();
}

} // namespace chordline::ui
