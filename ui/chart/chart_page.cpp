#include "ui/chart/chart_page.h"

#include "ui/chart/chart_sheet.h"
#include "ui/chart/harmony_panel.h"
#include "ui/chart/outlook_view.h"
#include "ui/support/widgets.h"

#include <QMenu>
#include <QVBoxLayout>

namespace chordline::ui {

ChartPage::ChartPage(Workbench& bench)
    : m_bench(bench), m_practice(new Practice(bench)), m_sheet(new ChartSheet(bench, *m_practice)) {
    setFocusProxy(m_sheet);
}

void ChartPage::build(const ActionTable& actions) {
    for (const char* id :
         {"play", "loop", "hearChords", "hearClick", "levels", "nextBeat", "previousBeat", "nextBar", "previousBar",
          "start", "end", "keys", "chartUp", "chartDown", "correctChord", "editCue", "loopSection"})
        m_sheet->addAction(actions[id]);
    for (const char* id : {"correctChord", "editCue", "loopSection"})
        actions[id]->setProperty("inContextMenu", true);

    auto* side = new QFrame;
    setRole(side, "panel");
    side->setFixedWidth(310);
    auto* column = new QVBoxLayout(side);
    column->addWidget(new OutlookView(m_bench.cursor, *m_practice));
    column->addWidget(makeHarmonyPanel(*m_practice), 1);

    auto* main = new QVBoxLayout;
    main->addWidget(buildControls(actions));
    main->addWidget(m_sheet, 1);
    auto* body = new QHBoxLayout(this);
    body->setContentsMargins(0, 8, 12, 10);
    body->addLayout(main, 1);
    body->addWidget(side);
    m_practice->setParent(this);
}

QWidget* ChartPage::buildControls(const ActionTable& actions) {
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(14, 0, 0, 0);
    const auto addStepper = [&](QWidget* value, const char* down, const char* up) {
        auto* stepper = new QHBoxLayout;
        stepper->setSpacing(3);
        for (const auto& [id, sign] : {std::pair{down, u"−"_qs}, {up, u"+"_qs}}) {
            QToolButton* button = flatButton(sign, "key", [action = actions[id]] { action->trigger(); });
            button->setFixedWidth(26);
            button->setToolTip(actions.hint(id));
            button->setAccessibleName(actions[id]->iconText());
            connect(actions[id], &QAction::enabledChanged, button, &QWidget::setEnabled);
            stepper->addWidget(button);
        }
        stepper->insertWidget(1, value);
        row->addSpacing(8);
        row->addLayout(stepper);
    };
    QToolButton* instrument = flatButton({}, "pill");
    instrument->setMenu(actions.menuOf("leftHanded"));
    row->addWidget(instrument);
    QToolButton* names = flatButton(tr("Names") + u" ▾"_qs, "pill");
    names->setMenu(actions.menuOf("romanSymbols"));
    row->addWidget(names);
    QToolButton* transposition = flatButton({}, "pill");
    transposition->setMenu(actions.menuOf("transposeBoth"));
    addStepper(transposition, "chartDown", "chartUp");
    QLabel* capo = plainLabel();
    capo->setContentsMargins(5, 0, 5, 0);
    addStepper(capo, "capoDown", "capoUp");
    QToolButton* suggestion = flatButton({}, "link", [action = actions["easiestCapo"]] { action->trigger(); });
    row->addWidget(suggestion);
    row->addStretch();
    QToolButton* more = flatButton(tr("More") + u" ▾"_qs, "pill");
    more->setMenu(new QMenu(more));
    for (const char* id : {"loopSection", "countIn", "concertPitch", "foldRepeats", "editCue", "importLabels",
                           "findProgression", "exportChart", "printChart"})
        more->menu()->addAction(actions[id]);
    row->addWidget(more);

    const auto show = [=, this] {
        const ChartOptions options = m_practice->options();
        const int easiest = m_practice->suggestedCapo();
        instrument->setText(Instrument::withId(options.instrument).name + u" ▾"_qs);
        transposition->setText(tr("Transpose %1").arg(signedText(m_practice->settings().semitones)) + u" ▾"_qs);
        capo->setText(options.capoInUse() > 0 ? tr("Capo %1").arg(options.capo) : tr("No capo"));
        suggestion->setText(easiest > 0 ? tr("Easier with capo %1").arg(easiest) : tr("Easier without"));
        suggestion->setVisible(easiest != options.capoInUse());
    };
    connect(m_practice, &Practice::changed, controls, show);
    show();
    return controls;
}

} // namespace chordline::ui
