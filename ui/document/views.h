#pragma once

#include <QObject>

namespace chordline::ui {

enum class View : std::uint8_t { Timeline, Chart, Corpus };

/// Which of the window's views is in front.
class Views : public QObject {
    Q_OBJECT

public:
    View current() const { return m_current; }
    void show(View view) {
        m_current = view;
        emit changed();
    }

signals:
    void changed();

private:
    View m_current = View::Timeline;
};

} // namespace chordline::ui
