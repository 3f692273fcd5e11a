#pragma once

#include "core/timeline/edits.h"
#include "ui/workbench.h"

#include <QDialog>

class QListWidget;

namespace chordline::ui {

/// Copies a passage onto its repeats. The lane previews the ticked ones until the dialog closes.
class RepeatsDialog : public QDialog {
    Q_OBJECT

public:
    RepeatsDialog(Workbench& bench, TimeRange passage, QWidget* parent);

private:
    void showRepeats(const std::vector<Repeat>& repeats);
    void applyTicked(Segments& lane) const;
    void preview();

    Workbench& m_bench;
    TimeRange m_passage;
    std::vector<Repeat> m_repeats;
    QListWidget* m_list;
    Job m_search;
};

} // namespace chordline::ui
