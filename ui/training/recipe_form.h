#pragma once

#include "core/formats/corpus.h"
#include "core/training/recipe.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace chordline::ui {

/// What to learn from, and how.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    RecipeForm();

    void setSongs(const Corpus& corpus);
    /// With the chosen lane, and what to do about unchecked chords.
    Corpus songs() const;
    bool wantsLanguage() const;
    /// Fine-tuning starts from `current`, which is what loadModel() takes. Throws Error.
    Recipe recipe(const QString& current) const;

private:
    void chooseProjects();
    void showDefaults();
    QWidget* advancedOptions();

    Corpus m_songs;
    QLabel* m_count;
    QLineEdit* m_lane;
    QCheckBox* m_unchecked;
    QComboBox* m_recipe;
    QSpinBox* m_steps;
    QSpinBox* m_cost;
    QSpinBox* m_beats;
    QList<QCheckBox*> m_switches;
};

} // namespace chordline::ui
