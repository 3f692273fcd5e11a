#pragma once

#include "ui/document/draft.h"
#include "ui/workbench.h"

#include <QLineEdit>

namespace chordline::ui {

/// The field where chords are typed. While it has the focus, the window is in typing mode.
class ChordEntry : public QLineEdit {
    Q_OBJECT

public:
    explicit ChordEntry(Workbench& bench);

    /// Starts with these letters; without any, with the target's label, selected.
    void begin(const QString& letters = {});
    /// Labels the target, and ends typing.
    void choose(const Chord& chord);
    /// Keeps a chord that was typed but not entered, before the project is saved or closed.
    void finish();

    /// Nothing while browsing.
    const std::optional<Draft>& draft() const { return m_draft; }
    const std::vector<Chord>& suggestions() const { return m_suggestions; }
    int highlighted() const { return m_highlighted; }

signals:
    void draftChanged();
    /// The focus belongs back on the timeline.
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void start(const QString& text);
    void read();
    void suggest();
    void walkSuggestions(int direction);
    /// False if the text means nothing, and has to stay.
    bool commit();
    void moveOn(const std::function<void()>& step);
    void end();

    Workbench& m_bench;
    std::optional<Draft> m_draft;
    std::vector<Chord> m_suggestions;
    int m_highlighted = -1;
    bool m_edited = false;
    /// Where the last chord of this run of typing ended. It holds through any bars that are skipped.
    std::optional<double> m_heldUntil;
};

} // namespace chordline::ui
