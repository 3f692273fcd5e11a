#pragma once

#include "core/recognition/decoding.h"
#include "ui/document/preferences.h"

#include <QWidget>

namespace chordline::ui {

/// A few chords to choose from, with a bar for each probability and a button to hear each first.
class ChoiceList : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceList(const Preferences& preferences);

    void setChoices(std::vector<Alternative> choices, bool numbered, int highlighted = -1);
    const std::vector<Alternative>& choices() const { return m_choices; }

signals:
    void chosen(const chordline::Chord& chord);
    void previewed(const chordline::Chord& chord);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Preferences& m_preferences;
    std::vector<Alternative> m_choices;
    bool m_numbered = false;
    int m_highlighted = -1;
};

} // namespace chordline::ui
