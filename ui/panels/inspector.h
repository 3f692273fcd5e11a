#pragma once

#include "ui/panels/choice_list.h"
#include "ui/panels/chord_entry.h"
#include "ui/panels/keyboard_view.h"
#include "ui/support/action_table.h"

#include <QFrame>

class QLabel;

namespace chordline::ui {

/// The chord at the cursor, or the one being typed: its name, its notes, and what else it could be.
class Inspector : public QFrame {
    Q_OBJECT

public:
    Inspector(Workbench& bench, const ActionTable& actions);

    ChordEntry& entry() { return *m_entry; }
    void editNote();

signals:
    /// The focus belongs back on the timeline.
    void left();

private:
    QWidget* makeLearningCard(const ActionTable& actions);
    void refresh();
    void showReading(const std::optional<Chord>& chord, const std::optional<Segment>& segment);
    void showChoices();
    void showLearning();

    Workbench& m_bench;
    QLabel* m_name;
    QLabel* m_function;
    ChordEntry* m_entry;
    QLabel* m_reading;
    KeyboardView* m_keyboard;
    QLabel* m_choicesTitle;
    ChoiceList* m_choices;
    QLabel* m_follows;
    QLineEdit* m_note;
    TimeRange m_noted;
    QWidget* m_learningCard = nullptr;
    QLabel* m_learnedCount = nullptr;
    QLabel* m_learnedPlaces = nullptr;
};

} // namespace chordline::ui
