#include "ui/support/notice_bar.h"

#include "ui/support/widgets.h"

#include <QBoxLayout>

namespace chordline::ui {

NoticeBar::NoticeBar() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
}

void NoticeBar::post(const QString& topic, const QString& message, const QList<Answer>& answers) {
    dismiss(topic);
    auto* notice = new QFrame;
    notice->setObjectName(topic);
    setRole(notice, "notice");
    QLabel* label = plainLabel(message);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(16, 6, 8, 6);
    row->addWidget(label, 1);
    for (const Answer& answer : answers + QList<Answer>{{tr("Close"), [] {}}}) {
        row->addWidget(flatButton(answer.text, "link", [this, topic, run = answer.run] {
            dismiss(topic);
            run();
        }));
    }
    layout()->addWidget(notice);
}

void NoticeBar::dismiss(const QString& topic) {
    if (auto* notice = findChild<QFrame*>(topic)) {
        notice->setObjectName(u"dismissed");
        notice->hide();
        notice->deleteLater();
    }
}

QString NoticeBar::messageOn(const QString& topic) const {
    const auto* notice = findChild<QFrame*>(topic);
    return notice ? notice->findChild<QLabel*>()->text() : QString();
}

} // namespace chordline::ui
