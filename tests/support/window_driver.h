#pragma once

#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QProcess>

/// Like QTEST_MAIN, with settings, recovery copies and sound kept away from the user's own.
#define WINDOW_TEST_MAIN(Test)                                                                                         \
    int main(int argc, char** argv) {                                                                                  \
        const QTemporaryDir home;                                                                                      \
        chordline::test::isolateFromDesktop(home.path());                                                              \
        const QApplication application(argc, argv);                                                                    \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

namespace chordline::test {

void isolateFromDesktop(const QString& home);
/// Forgets the preferences and unsaved work of earlier windows.
void forgetEarlierWindows();

/// A PulseAudio server whose only device is a null sink called "test". Needs isolateFromDesktop.
class SoundServer {
public:
    SoundServer();
    ~SoundServer() { stop(); }
    Q_DISABLE_COPY_MOVE(SoundServer)

    void stop();

private:
    QProcess m_process;
};

/// Works the real window by keys and mouse.
class WindowDriver {
public:
    /// Opens the files, and waits until they are analysed.
    explicit WindowDriver(const QStringList& files = {});

    ui::MainWindow& window() { return m_window; }
    ui::Workbench& bench() { return m_window.bench(); }
    const Project& project() { return bench().project(); }
    const Segments& lane() { return bench().cursor.segments(); }
    QString notice(const char* topic);

    template <typename Widget>
    Widget& child() {
        return *m_window.findChild<Widget*>();
    }

    /// Waits for all background work.
    void settle();
    /// Shortcuts separated by spaces, such as "Ctrl+N Tab V".
    void press(const char* keys);
    /// A tab or a new line in the text presses that key.
    void type(const QString& text);
    /// For commands that are only in a menu.
    void choose(const char* actionId);

    QPoint pointAt(const QString& row, double time);
    void click(const QString& row, double time, Qt::KeyboardModifiers modifiers = {});
    void drag(const QString& row, double from, double to, Qt::KeyboardModifiers modifiers = {});

    // Each of these answers one of the dialogs that are about to open, in order.
    void expectDialog(const std::function<void(QDialog&)>& answer);
    void expectButton(const QString& text);
    void expectFileName(const QString& path);
    bool allAnswered() const { return m_answers.isEmpty(); }

private:
    void answerDialog();

    ui::MainWindow m_window;
    QList<std::function<void(QDialog&)>> m_answers;
    QTimer m_dialogWatch;
};

/// By its text, without the mnemonic. The test ends if there is none.
void clickButton(QWidget& parent, const QString& text);

} // namespace chordline::test
