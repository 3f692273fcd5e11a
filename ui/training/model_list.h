#pragma once

#include "ui/document/model_library.h"
#include "ui/workbench.h"

#include <QDialog>

class QLabel;
class QTableWidget;

namespace chordline::ui {

class ModelList : public QDialog {
    Q_OBJECT

public:
    ModelList(Workbench& bench, QWidget* parent);

private:
    void refresh();
    void importModel();
    void exportModel(const ListedModel& model);
    void remove(const ListedModel& model);

    Workbench& m_bench;
    QList<ListedModel> m_models;
    QTableWidget* m_table;
    QLabel* m_problem;
};

/// New songs use it from now on, and so does the open one.
void adoptModel(Workbench& bench, const QString& path, bool isLanguage);

} // namespace chordline::ui
