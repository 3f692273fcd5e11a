#pragma once

#include "ui/workbench.h"

#include <QTableView>

namespace chordline::ui {

/// The current lane as rows, for exact times.
class LaneTable : public QTableView {
    Q_OBJECT

public:
    explicit LaneTable(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followCursor();

    Workbench& m_bench;
    bool m_following = false;
};

} // namespace chordline::ui
