#include "ui/panels/align_panel.h"

#include "core/support/statistics.h"
#include "core/timeline/edits.h"
#include "ui/support/widgets.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace chordline::ui {

AlignPanel::AlignPanel(Workbench& bench)
    : m_bench(bench), m_offset(new QDoubleSpinBox), m_speed(new QDoubleSpinBox), m_semitones(new QSpinBox),
      m_state(plainLabel({}, "dim")), m_plot(new PlotView(tr("Each change's distance from its nearest beat"))) {
    setRole(this, "panel");
    m_offset->setRange(-3600, 3600);
    m_offset->setSingleStep(0.02);
    m_offset->setDecimals(3);
    m_offset->setSuffix(tr(" s"));
    m_speed->setRange(50, 200);
    m_speed->setSingleStep(0.02);
    m_speed->setDecimals(3);
    m_speed->setSuffix(u" %"_qs);
    m_semitones->setRange(-11, 11);
    m_state->setWordWrap(true);

    Aligner& aligner = bench.aligner;
    auto* grid = new QGridLayout(this);
    grid->addWidget(flatButton(tr("Find Offset and Speed"), "pill", [&] { aligner.find(AlignMode::Linear); }), 0, 0);
    grid->addWidget(flatButton(tr("Follow Drift Too"), "pill", [&] { aligner.find(AlignMode::Warp); }), 0, 1);
    grid->addWidget(flatButton(tr("Original Times"), "pill", [&] { aligner.set({}); }), 0, 2);
    int column = 0;
    for (const auto& [title, field] : {std::pair<QString, QAbstractSpinBox*>{tr("Offset"), m_offset},
                                       {tr("Length"), m_speed},
                                       {tr("Semitones"), m_semitones}}) {
        field->setAccessibleName(title);
        field->setKeyboardTracking(false);
        grid->addWidget(plainLabel(title, "dim"), 1, column);
        grid->addWidget(field, 2, column++);
    }
    grid->addWidget(m_state, 3, 0, 1, 3, Qt::AlignTop);
    grid->addWidget(flatButton(tr("Cancel"), "link", [&] { aligner.cancel(); }), 4, 1, Qt::AlignRight);
    grid->addWidget(flatButton(tr("Apply"), "link", [&] { aligner.end(); }), 4, 2);
    grid->addWidget(m_plot, 0, 3, 5, 1);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(3, 1);

    connect(m_offset, &QDoubleSpinBox::valueChanged, this, &AlignPanel::takeFields);
    connect(m_speed, &QDoubleSpinBox::valueChanged, this, &AlignPanel::takeFields);
    connect(m_semitones, &QSpinBox::valueChanged, this, &AlignPanel::takeFields);
    connect(&bench.document, &Document::changed, this, &AlignPanel::refresh);
    connect(&aligner, &Aligner::changed, this, [this] {
        m_verdict = tr("Drag the lane to shift it, or a boundary to pin it.");
        refresh();
    });
    connect(&aligner, &Aligner::found, this, [this](const FoundAlignment& result) {
        m_verdict = result.isAnotherSong() ? tr("These labels seem to belong to another song.")
                                           : (result.alignment == Alignment()
                                                  ? tr("The original times fit already.")
                                                  : tr("Confidence %1%.").arg(qRound(100 * result.confidence)));
        refresh();
    });
    hide();
}

void AlignPanel::takeFields() {
    m_bench.aligner.set(
        {m_bench.aligner.alignment().map.withLine(m_offset->value(), m_speed->value() / 100), m_semitones->value()});
}

void AlignPanel::refresh() {
    setVisible(m_bench.aligner.isActive());
    if (!m_bench.aligner.isActive())
        return;
    const Lane lane = m_bench.project().lanes.value(m_bench.aligner.lane());
    const TimeMap& map = lane.alignment.map;
    const std::array blockers{QSignalBlocker(m_offset), QSignalBlocker(m_speed), QSignalBlocker(m_semitones)};
    m_offset->setValue(map.offset());
    m_speed->setValue(100 * map.speed());
    m_semitones->setValue(lane.alignment.semitones);

    QStringList lines{m_verdict};
    if (const auto& hearing = m_bench.document.hearing())
        lines << tr("Roots agree with the recogniser %1% of the time.")
                     .arg(qRound(
                         100 * ChordScores(withGapsAsUnknown(lane.segments), hearing->analysis.chords)[Measure::Root]));
    if (const int cents = qRound(-1200 * std::log2(map.speed())); cents != 0)
        lines << tr("As a change of tape speed, that is %1 cents.").arg(signedText(cents));
    m_state->setText(lines.join(u' '));
    m_plot->setPlot(driftPlot(lane));
}

Plot AlignPanel::driftPlot(const Lane& lane) const {
    constexpr qsizetype mostPoints = 400;
    QList<double> marks = m_bench.document.grid().times;
    const bool hasBeats = !marks.isEmpty();
    if (const auto& hearing = m_bench.document.hearing(); hearing && !hasBeats)
        for (const Segment& heard : hearing->analysis.chords)
            marks << heard.start;
    Plot plot{tr("Seconds"),
              hasBeats ? tr("After the beat, s") : tr("After the heard change, s"),
              {{tr("before"), Plot::Mark::Rings, {}},
               {tr("after"), Plot::Mark::Dots, {}},
               {tr("drift"), Plot::Mark::Line, {}}}};
    const TimeMap& map = lane.alignment.map;
    const TimeMap back = map.inverse();
    const auto lateness = [&](double time) { return std::clamp(time - marks[indexOfNearest(marks, time)], -1.0, 1.0); };
    for (qsizetype index = 1; index < lane.segments.size() && !marks.isEmpty();
         index += 1 + lane.segments.size() / mostPoints) {
        const double now = lane.segments[index].start;
        plot.series[0].points << QPointF(now, lateness(back(now)));
        plot.series[1].points << QPointF(now, lateness(now));
        plot.series[2].points << QPointF(now, map.offset() + map.speed() * back(now) - now);
    }
    return plot;
}

} // namespace chordline::ui
