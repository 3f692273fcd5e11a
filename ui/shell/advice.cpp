#include "ui/shell/advice.h"

#include "ui/support/widgets.h"

namespace chordline::ui {
namespace {

NoticeBar::Answer retuning(Workbench& bench, double cents) {
    return {Text::tr("Tune to %1 Cents").arg(signedText(qRound(cents))), [&bench, cents] {
                bench.loader.analyseAgain(Text::tr("Set tuning"),
                                          [&](Project& project) { project.tuningCents = cents; });
            }};
}

void adviseOnTuning(Workbench& bench, NoticeBar& notices) {
    constexpr double doubtfulCents = 42;
    const double cents = bench.document.tuningCents().value_or(0);
    if (!bench.project().tuningCents && std::abs(cents) >= doubtfulCents && !bench.project().keys.value.isEmpty())
        notices.post(
            u"tuning"_qs,
            Text::tr(
                "This recording lies %1 cents from A = 440 Hz, between two keys, so every chord may be a semitone out.")
                .arg(signedText(qRound(cents))),
            {retuning(bench, cents - std::copysign(100, cents))});
}

void adviseOnLane(Workbench& bench, NoticeBar& notices, const QString& name, const FoundAlignment& found) {
    if (found.isAnotherSong()) {
        notices.post(u"fit"_qs, Text::tr("The labels of “%1” seem to belong to another song.").arg(name));
        return;
    }
    const auto correct = [&bench, name, alignment = found.alignment] {
        bench.document.edit(Text::tr("Align labels"), [&](Project& project) {
            for (Lane& lane : project.lanes)
                if (lane.name == name)
                    lane.realign(alignment);
        });
    };
    const auto& [map, semitones] = found.alignment;
    QList<NoticeBar::Answer> answers{{Text::tr("Correct the Labels"), correct}};
    QStringList changes;
    if (std::abs(map.offset()) >= 0.05)
        changes << Text::tr("moved by %L1 s").arg(map.offset(), 0, 'f', 2);
    if (std::abs(map.speed() - 1) >= 0.0005)
        changes << Text::tr("stretched by %L1%").arg(100 * (map.speed() - 1), 0, 'f', 2);
    if (semitones != 0)
        changes << Text::tr("transposed by %1").arg(signedText(semitones));
    if (std::abs(semitones) == 1)
        answers << retuning(bench, bench.document.tuningCents().value_or(0) + 100 * semitones);
    notices.post(u"fit"_qs,
                 Text::tr("“%1” fits this recording better %2.").arg(name, QLocale().createSeparatedList(changes)),
                 answers);
}

} // namespace

void offerAdvice(Workbench& bench, NoticeBar& notices) {
    QObject::connect(&bench.loader, &Loader::firstHeard, &notices, [&] { adviseOnTuning(bench, notices); });
    QObject::connect(&bench.aligner, &Aligner::misfit, &notices, [&](const QString& name, const FoundAlignment& found) {
        adviseOnLane(bench, notices, name, found);
    });
    QObject::connect(&bench.document, &Document::replaced, &notices, [&] {
        notices.dismiss(u"tuning"_qs);
        notices.dismiss(u"fit"_qs);
    });
}

} // namespace chordline::ui
