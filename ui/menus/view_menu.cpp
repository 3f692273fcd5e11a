#include "core/support/error.h"
#include "ui/menus/menus.h"

namespace chordline::ui {

namespace {

void fillLanguageMenu(QMenu* menu, const MenuContext& context) {
    Preferences::Entry<QString>& chosen = context.bench.preferences.locale;
    for (const auto& [code, name] : {std::pair{QString(), Text::tr("As the &System")},
                                     {u"en"_qs, u"English"_qs},
                                     {u"de"_qs, u"Deutsch"_qs},
                                     {u"es"_qs, u"Español"_qs},
                                     {u"fr"_qs, u"Français"_qs}}) {
        const auto choose = [&chosen, &files = context.files, code = code] {
            chosen.set(code);
            emit files.said(Text::tr("The language changes at the next start. The translations are machine-made."));
        };
        context.actions.add(menu, {{"language" + code.toLatin1(), name, "", choose, {}, [&chosen, code = code] {
                                        return chosen() == code;
                                    }}});
    }
}

void switchPane(const MenuContext& context) {
    if (context.timeline.hasFocus() && context.table.isVisible())
        context.table.setFocus();
    else if (context.timeline.hasFocus() || context.table.hasFocus())
        context.window->findChild<QToolButton*>(u"playButton"_qs)->setFocus(Qt::TabFocusReason);
    else
        context.timeline.setFocus();
}

} // namespace

void fillViewMenu(QMenu* menu, const MenuContext& context) {
    TimeAxis& axis = context.timeline.axis();
    Cursor& cursor = context.bench.cursor;
    Preferences& preferences = context.bench.preferences;
    LaneTable& table = context.table;
    const auto view = [&views = context.bench.views](const char* id, const QString& text, const char* keys,
                                                     View shown) {
        return ActionTable::Entry{id,   text,
                                  keys, [&views, shown] { views.show(shown); },
                                  {},   [&views, shown] { return views.current() == shown; }};
    };
    const auto zoom = [&](double factor) {
        axis.zoom(factor, axis.view().contains(cursor.time()) ? cursor.time() : axis.view().middle());
    };
    const auto zoomToTarget = [&] {
        const TimeRange target = cursor.target();
        axis.glideTo({target.start - target.length() / 8, target.end + target.length() / 8});
    };
    const auto toggleTable = [&table, &preferences, &timeline = context.timeline] {
        preferences.showsTable.set(!preferences.showsTable());
        (table.isVisible() ? static_cast<QWidget&>(table) : timeline).setFocus();
    };
    context.actions.add(
        menu,
        {
            view("timelineView", Text::tr("Timeline"), "Ctrl+7", View::Timeline),
            view("chartView", Text::tr("Chart"), "Ctrl+8", View::Chart),
            view("corpusView", Text::tr("Corpus"), "Ctrl+9", View::Corpus),
            {},
            {"zoomIn", Text::tr("Zoom &In"), "Ctrl+1 | Ctrl++ | Ctrl+=", [zoom] { zoom(1.6); }, context.hasSong()},
            {"zoomOut", Text::tr("Zoom &Out"), "Ctrl+3 | Ctrl+-", [zoom] { zoom(1 / 1.6); }, context.hasSong()},
            {"zoomToSelection", Text::tr("Zoom to the &Selection"), "Ctrl+E", zoomToTarget, context.hasSong()},
            {"zoomToSong", Text::tr("Zoom to the &Whole Song"), "Ctrl+F", [&] { axis.glideTo({0, axis.duration()}); },
             context.hasSong()},
            {},
            {"showTable", Text::tr("Lane as a &Table"), "Ctrl+T", toggleTable, context.hasSong(),
             [&] { return !table.isHidden(); }},
            toggleOf("showChroma", Text::tr("&Chroma"), preferences.showsChroma),
            toggleOf("showSpectrum", Text::tr("&Pitch Spectrogram"), preferences.showsSpectrum),
            {"switchPane", Text::tr("&Next Pane"), "F6", [context] { switchPane(context); },
             [&bench = context.bench] { return bench.document.isOpen() && bench.views.current() == View::Timeline; }},
            {},
        });
    QMenu* names = menu->addMenu(Text::tr("Chord Na&mes"));
    addChoices(names, context.actions, preferences.showsHarte,
               {{"everydayNames", Text::tr("&Everyday (Em7/G)")}, {"harteNames", Text::tr("&Harte (E:min7/b3)")}});
    names->addSeparator();
    addChoices(names, context.actions, preferences.naming,
               {{"englishNotes", Text::tr("E&nglish Notes (B♭, B)")},
                {"germanNotes", Text::tr("&German Notes (B, H)")},
                {"solfegeNotes", Text::tr("&Do Re Mi")}});
    addChoices(menu->addMenu(Text::tr("&Appearance")), context.actions, preferences.appearance,
               {{"systemTheme", Text::tr("As the &System")},
                {"lightTheme", Text::tr("&Light")},
                {"darkTheme", Text::tr("&Dark")}});
    fillLanguageMenu(menu->addMenu(Text::tr("&Language")), context);
}

} // namespace chordline::ui
