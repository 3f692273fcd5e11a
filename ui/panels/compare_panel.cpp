#include "ui/panels/compare_panel.h"

#include "ui/support/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace chordline::ui {

ComparePanel::ComparePanel(Workbench& bench)
    : m_bench(bench), m_title(plainLabel({}, "strong")), m_scores(plainLabel()), m_note(plainLabel({}, "dim")),
      m_evidence(new EvidenceView(bench.preferences)),
      m_probabilities(new PlotView(tr("The model's probabilities over time"))) {
    setRole(this, "panel");
    auto* words = new QVBoxLayout;
    for (QLabel* label : {m_title, m_scores, m_note}) {
        label->setWordWrap(true);
        label->setFixedWidth(290);
        words->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    for (const int side : {0, 1})
        buttons->addWidget(m_hear[side] = flatButton({}, "pill", [this, side] { hear(side); }));
    buttons->addStretch();
    words->addStretch();
    words->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(words);
    layout->addWidget(m_evidence, 1);
    layout->addWidget(m_probabilities, 1);
    connect(&bench.comparison, &Comparison::changed, this, &ComparePanel::showScores);
    connect(&bench.aligner, &Aligner::changed, this, &ComparePanel::showScores);
    connect(&bench.preferences, &Preferences::changed, this, &ComparePanel::showScores);
    connect(&bench.cursor, &Cursor::targetChanged, this, &ComparePanel::showDifference);
    hide();
}

void ComparePanel::hear(int side) {
    if (m_range.length() > 0)
        m_bench.player.audition(m_range, m_chords[side]);
}

void ComparePanel::showScores() {
    const Comparison& comparison = m_bench.comparison;
    setVisible(!comparison.referenceChords().isEmpty() && m_bench.preferences.showsComparison() &&
               !m_bench.aligner.isActive());
    if (isHidden())
        return;
    const Project& project = m_bench.project();
    const auto percent = [](double score) { return QLocale().toString(100 * score, 'f', 1); };
    const ChordScores& scores = comparison.scores();
    m_title->setText(
        tr("“%1” against “%2”")
            .arg(project.lanes.value(comparison.estimate()).name, project.lanes.value(comparison.reference()).name));
    QString text =
        tr("Root %1 · Maj/min %2 · Sevenths %3 · With bass %4 · Boundaries %5")
            .arg(percent(scores[Measure::Root]), percent(scores[Measure::MajMin]), percent(scores[Measure::Sevenths]),
                 percent(scores[Measure::SeventhsInv]), percent(scores.segmentation()));
    // Lines break only between scores.
    text.replace(u' ', QChar::Nbsp).replace(u"·\u00a0"_qs, u"· "_qs);
    QStringList others;
    for (int lane = 0; lane < project.lanes.size(); ++lane)
        if (project.lanes.size() > 2 && lane != comparison.reference() && project.shows(project.lanes[lane]))
            others << project.lanes[lane].name + u' ' +
                          percent(
                              ChordScores(comparison.referenceChords(), project.lanes[lane].segments)[Measure::MajMin]);
    m_scores->setText(others.size() > 1 ? text + u'\n' + tr("Maj/min agreement: %1").arg(others.join(u" · ")) : text);
    showDifference();
}

void ComparePanel::showDifference() {
    if (isHidden())
        return;
    const Comparison& comparison = m_bench.comparison;
    const auto difference = comparison.selected();
    const auto& hearing = m_bench.document.hearing();
    m_range = difference ? TimeRange(*difference) : m_bench.cursor.target();
    for (const int side : {0, 1}) {
        const Segments& lane = side == 0 ? comparison.referenceChords() : comparison.estimateChords();
        m_chords[side] = lane.value(indexAt(lane, m_range.middle()).value_or(-1), {{}, Chord::unknown()}).chord;
        m_hear[side]->setText(tr("Hear %1").arg(m_bench.preferences.nameOf(m_chords[side])));
    }
    m_hear[0]->setVisible(m_chords[0].isPitched());
    m_hear[1]->setVisible(difference && m_chords[1].isPitched());
    m_note->setText(
        difference ? tr("Here: %1, for %L2 s").arg(errorKindName(difference->kind)).arg(m_range.length(), 0, 'f', 1)
                   : tr("] goes to the next difference, } to the costliest"));
    const Matrix chroma = hearing ? hearing->analysis.chroma.averagedOver({{m_range.start, m_range.end}}) : Matrix();
    m_evidence->setEvidence({chroma.values().begin(), chroma.values().end()}, m_chords);
    m_probabilities->setPlot(hearing && !m_bench.project().blind ? probabilityPlot(*hearing) : Plot());
}

Plot ComparePanel::probabilityPlot(const Hearing& hearing) const {
    const Evidence& evidence = hearing.analysis.evidence;
    const ChordChoices& choices = hearing.learner.choices();
    const auto [first, last] =
        evidence.times.framesIn({m_range.start - 2, std::min(m_range.end, m_range.start + 30) + 2});
    const Matrix probabilities = choices.probabilities(first, last);
    Plot plot{tr("Seconds"), tr("Model, %")};
    for (const Chord& chord : std::span(m_chords).first(m_chords[0].soundsLike(m_chords[1]) ? 1 : 2)) {
        if (chord.kind == Chord::Kind::Unknown)
            continue;
        const int choice = choices.choiceNearest(chord);
        plot.series << Plot::Series{m_bench.preferences.nameOf(chord), Plot::Mark::Line, {}};
        for (int frame = first; frame < last; ++frame)
            plot.series.last().points << QPointF(evidence.times.range(frame).middle(),
                                                 100 * probabilities[frame - first][choice]);
    }
    return plot;
}

} // namespace chordline::ui
