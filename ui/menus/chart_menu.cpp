#include "core/formats/chart_formats.h"
#include "core/support/files.h"
#include "ui/chart/chart_page.h"
#include "ui/chart/chart_sheet.h"
#include "ui/chart/progression_search.h"
#include "ui/menus/menus.h"
#include "ui/support/widgets.h"

#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>

namespace chordline::ui {
namespace {

Chart currentChart(const MenuContext& context) {
    emit context.files.aboutToStore();
    return makeChart(context.bench.project(), context.bench.cursor.segments(), context.chartPage.practice().options());
}

void exportChart(const MenuContext& context) {
    QList<FileType> types{{u"PDF"_qs, u"pdf"_qs}};
    for (const ChartFormat& format : ChartFormat::all())
        types << FileType{format.description, format.suffix};
    const Chart chart = currentChart(context);
    const QString path =
        askWhereToSave(context.window, Text::tr("Export Chart"), context.files.suggestedPath(u"pdf"_qs), types);
    const ChartFormat* format = ChartFormat::ofFile(path);
    context.files.exportTo(path, [&] { writeFile(path, format ? format->bytes(chart) : chartPdf(chart)); });
}

void printChart(const MenuContext& context) {
    const Chart chart = currentChart(context);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(chart.title);
    printer.setPageMargins({14, 14, 14, 12}, QPageLayout::Millimeter);
    if (QPrintDialog(&printer, context.window).exec() == QDialog::Accepted)
        ChartLayout::print(chart, printer);
}

void findProgression(const MenuContext& context) {
    auto* search = context.window->findChild<ProgressionSearch*>();
    if (!search) {
        search = new ProgressionSearch(context.bench, context.window);
        QObject::connect(search, &ProgressionSearch::chosen, search,
                         [&bench = context.bench, &files = context.files](const QString& path, TimeRange place) {
                             const auto arrive = [&bench, place] { bench.cursor.seek(place.start + timeTolerance); };
                             if (path == bench.project().source || path == bench.document.filePath())
                                 arrive();
                             else
                                 files.openSong({path, {}, {}, {}, arrive});
                         });
    }
    search->show();
    search->activateWindow();
}

void fillInstrumentMenu(QMenu* menu, const MenuContext& context) {
    Preferences::Entry<QString>& chosen = context.bench.preferences.instrument;
    for (const Instrument& instrument : Instrument::all())
        context.actions.add(menu, {{instrument.id.toLatin1(),
                                    instrument.name,
                                    "",
                                    [&chosen, id = instrument.id] { chosen.set(id); },
                                    {},
                                    [&chosen, id = instrument.id] { return chosen() == id; }}});
    context.actions.add(menu,
                        {{}, toggleOf("leftHanded", Text::tr("&Left-Handed"), context.bench.preferences.leftHanded)});
}

void fillNamesMenu(QMenu* menu, const MenuContext& context) {
    Preferences& preferences = context.bench.preferences;
    addChoices(menu, context.actions, preferences.symbolStyle,
               {{"everydaySymbols", Text::tr("Chord Symbols (Em7)")},
                {"harteSymbols", Text::tr("Harte Labels (E:min7)")},
                {"romanSymbols", Text::tr("Roman Numerals (vi7)")},
                {"nashvilleSymbols", Text::tr("Nashville Numbers (6m7)")}});
    menu->addSeparator();
    addChoices(menu, context.actions, preferences.detail,
               {{"fullChords", Text::tr("Full Chords")},
                {"onlySevenths", Text::tr("Simplify to Sevenths")},
                {"onlyTriads", Text::tr("Simplify to Triads")}});
    menu->addSeparator();
    for (const char* id : {"englishNotes", "germanNotes", "solfegeNotes"})
        menu->addAction(context.actions[id]);
}

void fillTransposeMenu(QMenu* menu, const MenuContext& context) {
    Practice& practice = context.chartPage.practice();
    const auto choice = [&](const char* id, const QString& text, Practice::Transposes what) {
        return ActionTable::Entry{
            id, text,
            "", [&practice, what] { practice.adjust([&](auto& settings) { settings.transposes = what; }); },
            {}, [&practice, what] { return practice.settings().transposes == what; }};
    };
    context.actions.add(menu, {choice("transposeBoth", Text::tr("The Chart and the Sound"), Practice::Transposes::Both),
                               choice("transposeChart", Text::tr("Only the Chart"), Practice::Transposes::Chart),
                               choice("transposeSound", Text::tr("Only the Sound"), Practice::Transposes::Sound)});
}

} // namespace

void fillChartMenu(QMenu* menu, const MenuContext& context) {
    Practice& practice = context.chartPage.practice();
    ChartSheet& sheet = context.chartPage.sheet();
    Preferences& preferences = context.bench.preferences;
    const auto inChart = [&bench = context.bench] {
        return bench.document.isOpen() && bench.views.current() == View::Chart;
    };
    const auto hasCapo = [inChart, &preferences] {
        return inChart() && Instrument::withId(preferences.instrument()).isFretted();
    };
    const auto hasChords = [&cursor = context.bench.cursor] { return !cursor.segments().isEmpty(); };
    const auto adjust = [&](const std::function<void(Practice::Settings&)>& change) {
        return [&practice, change] { practice.adjust(change); };
    };

    fillInstrumentMenu(menu->addMenu(Text::tr("&Instrument")), context);
    fillNamesMenu(menu->addMenu(Text::tr("&Names")), context);
    context.actions.add(menu,
                        {
                            toggleOf("foldRepeats", Text::tr("&Fold Identical Repeats"), preferences.foldsRepeats),
                            {},
                            {"chartUp", Text::tr("Transpose &Up"), "Ctrl+Up",
                             adjust([](auto& settings) { ++settings.semitones; }), inChart},
                            {"chartDown", Text::tr("Transpose &Down"), "Ctrl+Down",
                             adjust([](auto& settings) { --settings.semitones; }), inChart},
                        });
    fillTransposeMenu(menu->addMenu(Text::tr("&What Is Transposed")), context);
    context.actions.add(
        menu,
        {
            {"capoUp", Text::tr("Capo a Fret Higher"), "", adjust([](auto& settings) { ++settings.capo; }), hasCapo},
            {"capoDown", Text::tr("Capo a Fret Lower"), "", adjust([](auto& settings) { --settings.capo; }), hasCapo},
            {"easiestCapo", Text::tr("Capo for the &Easiest Shapes"), "",
             adjust([&](auto& settings) { settings.capo = practice.suggestedCapo(); }), hasCapo},
            {},
            {"loopSection", Text::tr("&Loop This Section"), "Shift+L", [&] { practice.loopSection(); }, inChart},
            toggleOf("countIn", Text::tr("Count In a &Bar"), preferences.countsIn),
            {"concertPitch", Text::tr("Play at &A = 440 Hz"), "",
             adjust([](auto& settings) { settings.concertPitch = !settings.concertPitch; }), inChart,
             [&] { return practice.settings().concertPitch; }},
            {},
            {"correctChord", Text::tr("&Correct This Chord"), "", [&] { sheet.correct(); }, inChart},
            {"editCue", Text::tr("Write a Cue Above This Bar…"), "Shift+W", [&] { sheet.editCue(); }, inChart},
            {"findProgression", Text::tr("Find a Pro&gression in a Folder…"), "Ctrl+Shift+F",
             [context] { findProgression(context); }},
            {},
            {"exportChart", Text::tr("E&xport Chart…"), "", [context] { exportChart(context); }, hasChords},
            {"printChart", Text::tr("&Print Chart…"), "Ctrl+P", [context] { printChart(context); }, hasChords},
        });
}

} // namespace chordline::ui
