#pragma once

#include "ui/workbench.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace chordline::ui {

/// Whether the work is saved, what runs in the background, and what the keys do in the current mode.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workbench& bench);

    void say(const QString& message);
    void setTyping(bool typing);

private:
    void refresh();

    Workbench& m_bench;
    QLabel* m_state;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QLabel* m_silence;
    QLabel* m_keys;
    QLabel* m_mode;
    QString m_message;
    QTimer m_messageTimer;
    bool m_typing = false;
};

} // namespace chordline::ui
