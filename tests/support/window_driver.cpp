#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QStandardPaths>

namespace chordline::test {
namespace {

QWidget* keyReceiver(QWidget& window) {
    return QApplication::focusWidget() ? QApplication::focusWidget() : &window;
}

} // namespace

void isolateFromDesktop(const QString& home) {
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:" + home.toLocal8Bit() + "/pulse/native");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName(u"Chordline"_qs);
    QCoreApplication::setApplicationName(u"Chordline"_qs);
}

void forgetEarlierWindows() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
}

SoundServer::SoundServer() {
    m_process.start(u"pulseaudio"_qs, {u"-n"_qs, u"--exit-idle-time=-1"_qs, u"--load=module-native-protocol-unix"_qs,
                                       u"--load=module-null-sink sink_name=test rate=44100 norewinds=1"_qs});
    if (!QTest::qWaitFor([] { return Scratch().run(u"pactl"_qs, {u"info"_qs}).output.contains(u"test"); }, 30000))
        qFatal("the sound server does not start");
}

void SoundServer::stop() {
    m_process.kill();
    m_process.waitForFinished();
}

void clickButton(QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("there is no button called %s", qPrintable(text));
}

WindowDriver::WindowDriver(const QStringList& files) {
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(10);
    m_window.resize(1366, 768);
    m_window.show();
    m_window.files().open(files);
    settle();
}

QString WindowDriver::notice(const char* topic) {
    return child<ui::NoticeBar>().messageOn(QLatin1String(topic));
}

void WindowDriver::settle() {
    if (!QApplication::activeModalWidget())
        m_window.activateWindow();
    const auto idle = [&] { return QApplication::activeWindow() && !bench().isBusy(); };
    if (!QTest::qWaitFor(idle, 120000))
        qFatal("the window stays busy");
    QApplication::processEvents();
}

void WindowDriver::press(const char* keys) {
    for (const QString& key : QString::fromUtf8(keys).split(u' ')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(keyReceiver(m_window), combination.key(), combination.keyboardModifiers());
        settle();
    }
}

void WindowDriver::type(const QString& text) {
    for (const QChar letter : text) {
        if (letter == u'\n' || letter == u'\t')
            press(letter == u'\n' ? "Return" : "Tab");
        else
            QTest::keyClick(keyReceiver(m_window), letter.toLatin1());
    }
}

void WindowDriver::choose(const char* actionId) {
    m_window.findChild<QAction*>(QLatin1String(actionId))->trigger();
    settle();
}

QPoint WindowDriver::pointAt(const QString& row, double time) {
    auto& timeline = child<ui::TimelineView>();
    return QPointF(timeline.axis().xAt(time), timeline.row(row)->area().center().y()).toPoint();
}

void WindowDriver::click(const QString& row, double time, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&child<ui::TimelineView>(), Qt::LeftButton, modifiers, pointAt(row, time));
}

void WindowDriver::drag(const QString& row, double from, double to, Qt::KeyboardModifiers modifiers) {
    auto& timeline = child<ui::TimelineView>();
    QTest::mousePress(&timeline, Qt::LeftButton, {}, pointAt(row, from));
    for (const double share : {0.3, 0.7, 1.0}) {
        const QPoint point = pointAt(row, std::lerp(from, to, share));
        QMouseEvent move(QEvent::MouseMove, point, timeline.mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(&timeline, &move);
    }
    QTest::mouseRelease(&timeline, Qt::LeftButton, modifiers, pointAt(row, to));
    settle();
}

void WindowDriver::expectDialog(const std::function<void(QDialog&)>& answer) {
    m_answers << answer;
}

void WindowDriver::expectButton(const QString& text) {
    expectDialog([text](QDialog& dialog) { clickButton(dialog, text); });
}

void WindowDriver::expectFileName(const QString& path) {
    expectDialog([path](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>(u"fileNameEdit"_qs);
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void WindowDriver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool())
        return;
    dialog->setProperty("answered", true);
    if (m_answers.isEmpty())
        qFatal("the dialog “%s” was not expected: %s", qPrintable(dialog->windowTitle()),
               qPrintable(dialog->property("text").toString()));
    // Outside this timer's own call, so that an answer may open the next dialog.
    QTimer::singleShot(0, dialog, [dialog, answer = m_answers.takeFirst()] { answer(*dialog); });
}

} // namespace chordline::test
