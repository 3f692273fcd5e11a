#include "tests/support/window_driver.h"
#include "ui/panels/lane_table.h"

#include <QAccessible>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QSplitter>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace chordline;
using namespace chordline::test;
using namespace chordline::ui;

namespace {

void changeKey(WindowDriver& driver, const QString& command, const QKeySequence& keys) {
    driver.expectDialog([command](QDialog& sheet) {
        auto* tree = sheet.findChild<QTreeWidget*>();
        tree->setCurrentItem(tree->findItems(command, Qt::MatchRecursive).first());
        QTest::keyClick(tree, Qt::Key_Return);
        sheet.accept();
    });
    driver.expectDialog([keys](QDialog& form) {
        form.findChild<QKeySequenceEdit*>()->setKeySequence(keys);
        form.accept();
    });
}

} // namespace

class Commands : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetEarlierWindows(); }

    void thePaletteRunsACommandByItsName() {
        WindowDriver driver({demoSong()});
        driver.expectDialog([](QDialog& palette) {
            QTest::keyClicks(palette.findChild<QLineEdit*>(), u"appear dark"_qs);
            QTest::keyClick(palette.findChild<QLineEdit*>(), Qt::Key_Return);
        });
        driver.press("Ctrl+Shift+P");
        QTRY_COMPARE(driver.bench().preferences.appearance(), Appearance::Dark);
    }

    void aChangedKeyLeavesItsOldCommandAndIsRemembered() {
        {
            WindowDriver driver;
            changeKey(driver, u"Hear a Click"_qs, QKeySequence(u"P"_qs));
            driver.choose("keys");
            changeKey(driver, u"Hear the Chords"_qs, QKeySequence(u"Shift+G"_qs));
            driver.expectButton(u"OK"_qs);
            driver.choose("keys");
            QVERIFY(driver.allAnswered());
        }
        WindowDriver driver({demoSong()});
        driver.press("P");
        QVERIFY(driver.bench().player.settings().playsClick);
        QVERIFY(!driver.bench().player.settings().playsChords);
    }

    void theLayoutIsRemembered() {
        int height = 0;
        {
            WindowDriver driver({demoSong()});
            driver.press("Ctrl+T");
            driver.settle();
            auto& table = driver.child<LaneTable>();
            const int before = table.height();
            QSplitterHandle* handle = qobject_cast<QSplitter*>(table.parent())->handle(1);
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() + QPoint(0, 60));
            QTest::mouseRelease(handle, Qt::LeftButton);
            height = table.height();
            QVERIFY(height < before);
        }
        WindowDriver driver({demoSong()});
        QVERIFY(driver.child<LaneTable>().isVisible());
        VERIFY_NEAR(driver.child<LaneTable>().height(), height, 2);
    }

    void whatTakesTheFocusHasANameForScreenReaders() {
        WindowDriver driver({demoSong(), sourcePath(u"resources/demo/demo.lab"_qs)});
        QStringList nameless;
        for (QWidget* widget : driver.window().findChildren<QWidget*>())
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() &&
                widget->window() == &driver.window() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << u"%1 in %2"_qs.arg(QLatin1String(widget->metaObject()->className()),
                                               QLatin1String(widget->parent()->metaObject()->className()));
        QCOMPARE(nameless.join(u", "), QString());
    }

    void everyLinkOfTheManualLeadsToAPage() {
        WindowDriver driver;
        driver.choose("manual");
        auto& pages = driver.child<QTextBrowser>();
        QList<QUrl> found{pages.source()};
        for (int page = 0; page < found.size(); ++page) {
            pages.setSource(found[page]);
            QVERIFY(pages.toPlainText().size() > 200);
            for (const auto& link :
                 QRegularExpression(u"(?:href|src)=\"([^\"#:]+)[\"#]"_qs).globalMatch(pages.toHtml())) {
                const QUrl url = found[page].resolved(link.captured(1));
                QVERIFY2(QFile::exists(u':' + url.path()), qPrintable(url.path()));
                if (url.path().endsWith(u".md") && !found.contains(url))
                    found << url;
            }
        }
        QCOMPARE(found.size(), 1 + QDir(sourcePath(u"docs"_qs)).entryList({u"*.md"_qs}).size());
    }
};

WINDOW_TEST_MAIN(Commands)
#include "commands.moc"
