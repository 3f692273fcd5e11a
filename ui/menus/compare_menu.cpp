#include "core/evaluation/differences.h"
#include "core/timeline/edits.h"
#include "ui/menus/menus.h"

#include <QMenu>

namespace chordline::ui {

namespace {

void addConsensus(Workbench& bench) {
    QList<Segments> people;
    for (const Lane& lane : bench.project().lanes)
        if (bench.project().shows(lane) && countUnchecked(lane.segments) < lane.segments.size())
            people << lane.segments;
    if (people.size() < 2) {
        emit bench.editor.said(Text::tr("A consensus needs two lanes that people made or checked."));
        return;
    }
    bench.document.edit(Text::tr("Add consensus"), [&](Project& project) {
        project.lanes.prepend({project.freeLaneName(Text::tr("Consensus")), consensusOf(people)});
    });
    bench.cursor.setLane(0);
}

} // namespace

void fillCompareMenu(QMenu* menu, const MenuContext& context) {
    Workbench& bench = context.bench;
    Comparison& comparison = bench.comparison;
    const auto compares = [&] { return comparison.reference() >= 0; };
    context.actions.add(
        menu, {
                  {"useAsReference", Text::tr("Use This Lane as the &Reference"), "",
                   [&] { comparison.useCurrentAsReference(); }, compares},
                  {"consensus", Text::tr("Add a &Consensus Lane"), "", [&] { addConsensus(bench); }, compares},
                  {},
                  {"nextDifference", Text::tr("&Next Difference"), "]", [&] { comparison.step(1); }, compares},
                  {"previousDifference", Text::tr("&Previous Difference"), "[", [&] { comparison.step(-1); }, compares},
                  {"costliestDifference", Text::tr("Next Difference by Cos&t"), "}", [&] { comparison.stepByCost(); },
                   compares},
                  {"hearReference", Text::tr("Hear the Reference's Chord"), "9",
                   [&panel = context.comparePanel] { panel.hear(0); }, compares},
                  {"hearEstimate", Text::tr("Hear the Other Chord"), "0",
                   [&panel = context.comparePanel] { panel.hear(1); }, compares},
                  {},
                  toggleOf("showComparison", Text::tr("&Scores and Evidence"), bench.preferences.showsComparison),
              });
}

} // namespace chordline::ui
