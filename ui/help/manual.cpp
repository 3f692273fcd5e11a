#include "ui/help/manual.h"

#include "core/support/error.h"
#include "ui/support/widgets.h"

#include <QDialog>
#include <QImageReader>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace chordline::ui {
namespace {

class Pages : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        constexpr int widest = 820;
        const QImage image = QImageReader(u':' + source().resolved(name).path()).read();
        return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
    }
};

} // namespace

void showManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Text::tr("Manual"));
    auto* pages = new Pages;
    pages->setAccessibleName(window->windowTitle());
    pages->setOpenExternalLinks(true);
    pages->document()->setDocumentMargin(18);
    pages->setSource(QUrl(u"qrc:/README.md"_qs));
    auto* row = new QHBoxLayout;
    row->addWidget(flatButton(Text::tr("Back"), "pill", [pages] { pages->backward(); }));
    row->addWidget(flatButton(Text::tr("Contents"), "pill", [pages] { pages->home(); }));
    row->addStretch();
    auto* column = new QVBoxLayout(window);
    column->addLayout(row);
    column->addWidget(pages);
    window->resize(910, 680);
    window->show();
}

} // namespace chordline::ui
