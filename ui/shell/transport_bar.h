#pragma once

#include "ui/support/action_table.h"
#include "ui/workbench.h"

#include <QFrame>

class QFormLayout;
class QLabel;
class QToolButton;

namespace chordline::ui {

/// Playback on the left; key, tempo and tuning on the right.
class TransportBar : public QFrame {
    Q_OBJECT

public:
    TransportBar(Workbench& bench, const ActionTable& actions, QMenu* gridMenu);

private:
    QToolButton* addButton(const char* actionId, const QString& text, const char* role);
    QToolButton* addSliders(const QString& text, const std::function<void(QFormLayout*)>& fill);
    void showPosition();
    void showPlayback();
    void showSong();

    Workbench& m_bench;
    const ActionTable& m_actions;
    QToolButton* m_play = nullptr;
    QLabel* m_clock;
    QLabel* m_bar;
    QToolButton* m_speed = nullptr;
    QToolButton* m_key = nullptr;
    QToolButton* m_tempo;
    QToolButton* m_tuning = nullptr;
    std::optional<BeatGrid> m_shownGrid;
    QList<int> m_barNumbers;
};

} // namespace chordline::ui
