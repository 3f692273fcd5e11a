#include "ui/support/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QStyle>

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
