#pragma once

#include "ui/workbench.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace chordline::ui {

/// Finds a chord by its sound, however it is spelled, and replaces it in the selected range or the whole lane.
class ReplaceDialog : public QDialog {
    Q_OBJECT

public:
    ReplaceDialog(Workbench& bench, QWidget* parent);

private:
    /// Shows what `work` returns, or why a name could not be read.
    void attempt(const std::function<QString()>& work);
    Chord chordIn(const QString& text) const;

    Workbench& m_bench;
    QComboBox* m_sought;
    QLineEdit* m_replacement;
    QLabel* m_result;
};

} // namespace chordline::ui
