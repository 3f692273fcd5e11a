#include "ui/shell/welcome_page.h"

#include "ui/support/widgets.h"

#include <QBoxLayout>
#include <QFileInfo>

namespace chordline::ui {

WelcomePage::WelcomePage(Preferences& preferences, FileCommands& files)
    : m_preferences(preferences), m_files(files), m_recent(new QVBoxLayout) {
    QLabel* icon = plainLabel();
    icon->setPixmap(QIcon(u":/icons/chordline.svg"_qs).pixmap(QSize(84, 84), devicePixelRatioF()));
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(flatButton(tr("Open a Recording…"), "primary", [&files] { files.chooseAndOpen(); }));
    buttons->addWidget(flatButton(tr("Try the Demo Song"), "secondary", [&files] { files.openDemo(); }));
    buttons->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QLabel* label : {icon, plainLabel(u"Chordline"_qs, "title"),
                          plainLabel(tr("See, hear and correct the chords of any recording."))})
        layout->addWidget(label, 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    layout->addLayout(buttons);
    layout->addWidget(plainLabel(tr("or drop a sound file, a video or a project here"), "dim"), 0, Qt::AlignHCenter);
    layout->addSpacing(14);
    m_recent->setSpacing(0);
    layout->addLayout(m_recent);
    layout->addStretch(3);
    connect(&preferences, &Preferences::changed, this, &WelcomePage::listRecentFiles);
    listRecentFiles();
}

void WelcomePage::listRecentFiles() {
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)})
        item->widget()->deleteLater();
    if (!m_preferences.recentFiles().isEmpty())
        m_recent->addWidget(plainLabel(tr("Recent"), "heading"), 0, Qt::AlignHCenter);
    for (const QString& path : m_preferences.recentFiles().mid(0, 5)) {
        QToolButton* link =
            flatButton(plainCaption(QFileInfo(path).fileName()), "link", [this, path] { m_files.open({path}); });
        link->setToolTip(plainToolTip(path));
        m_recent->addWidget(link, 0, Qt::AlignHCenter);
    }
}

} // namespace chordline::ui
