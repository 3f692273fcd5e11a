#include "ui/panels/repeats_dialog.h"

#include "core/recognition/repeats.h"
#include "core/timeline/edits.h"
#include "ui/support/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace chordline::ui {

RepeatsDialog::RepeatsDialog(Workbench& bench, TimeRange passage, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_passage(passage), m_list(new QListWidget) {
    setWindowTitle(tr("Apply to Repeats"));
    QLabel* explanation = plainLabel(tr("The chords from %1 to %2 are copied onto the ticked passages. Chords that "
                                        "were typed, imported or checked there stay.")
                                         .arg(clockText(passage.start, 1), clockText(passage.end, 1)));
    explanation->setWordWrap(true);
    m_list->setAccessibleName(tr("Repeats"));
    m_list->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(explanation);
    layout->addWidget(m_list);
    layout->addWidget(buttons);
    resize(520, 330);

    connect(buttons->addButton(tr("&Hear It"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this, [this] {
        if (const auto row = std::size_t(m_list->currentRow()); row < m_repeats.size())
            m_bench.player.audition(m_repeats[row].range);
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (std::size_t(row) < m_repeats.size()) {
            m_bench.cursor.selectRange(m_repeats[row].range.end, m_repeats[row].range.start);
            emit m_bench.cursor.navigated();
        }
    });
    connect(m_list, &QListWidget::itemChanged, this, &RepeatsDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this](int result) {
        m_search.cancel();
        m_bench.document.endPreview();
        if (result == Accepted)
            m_bench.editor.settle(tr("Apply to repeats"), [this](Segments& lane) { applyTicked(lane); });
    });
    m_search.start(tr("Finding repeats"),
                   [this, passage, hearing = bench.document.hearing()](const Progress& progress) {
                       return [this, repeats = findRepeats(hearing->learner.comparison(), passage, progress)] {
                           showRepeats(repeats);
                       };
                   });
}

void RepeatsDialog::showRepeats(const std::vector<Repeat>& repeats) {
    m_repeats = repeats;
    const auto namesIn = [&](const Segments& lane, TimeRange range) {
        QStringList names;
        for (const Segment& segment : excerpt(lane, {range.start + 0.2, range.end - 0.2}).mid(0, 12))
            names << m_bench.preferences.nameOf(segment.chord);
        return names.join(u"  ");
    };
    for (const Repeat& repeat : repeats) {
        Segments after = m_bench.cursor.segments();
        applyToRepeat(after, m_passage, repeat, m_bench.document.grid());
        const QString key =
            repeat.semitones == 0 ? QString() : tr(", transposed by %1").arg(signedText(repeat.semitones));
        auto* item = new QListWidgetItem(tr("At %1%2\nnow:  %3\nthen:  %4")
                                             .arg(clockText(repeat.range.start, 1), key,
                                                  namesIn(m_bench.cursor.segments(), repeat.range),
                                                  namesIn(after, repeat.range)));
        item->setCheckState(Qt::Checked);
        m_list->addItem(item);
    }
    if (repeats.empty())
        m_list->addItem(tr("Nothing else in the song sounds like this passage."));
    preview();
}

void RepeatsDialog::applyTicked(Segments& lane) const {
    for (int row = 0; row < int(m_repeats.size()); ++row)
        if (m_list->item(row)->checkState() == Qt::Checked)
            applyToRepeat(lane, m_passage, m_repeats[row], m_bench.document.grid());
}

void RepeatsDialog::preview() {
    m_bench.document.preview([this](Project& project) { applyTicked(project.lanes[m_bench.cursor.lane()].segments); });
}

} // namespace chordline::ui
