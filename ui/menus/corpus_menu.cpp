#include "ui/menus/menus.h"
#include "ui/training/model_list.h"

#include <QMenu>

namespace chordline::ui {

void fillCorpusMenu(QMenu* menu, const MenuContext& context) {
    CorpusCommands& commands = context.corpusCommands;
    const CorpusDocument& corpus = context.bench.corpus;
    const auto hasCorpus = [&] { return !corpus.corpus().tracks.isEmpty(); };
    context.actions.add(menu,
                        {
                            {"openFolders", Text::tr("Open &Folders…"), "", [&] { commands.chooseFolders(); }},
                            {"openManifest", Text::tr("&Open a Manifest…"), "", [&] { commands.chooseManifest(); }},
                            {"saveManifest", Text::tr("&Save Manifest…"), "", [&] { commands.save(); }, hasCorpus},
                            {},
                            {"scoreCorpus", Text::tr("Score with the &Default Model"), "F9",
                             [&view = context.corpusView, &views = context.bench.views] {
                                 views.show(View::Corpus);
                                 view.score(recognisers().first());
                             },
                             hasCorpus},
                        });
    context.corpusView.listSystems(menu->addMenu(Text::tr("Score &With")), 0);
    context.corpusView.listSystems(menu->addMenu(Text::tr("&Compare With")), 1);
    context.actions.add(
        menu, {
                  {"exportResults", Text::tr("&Export Results…"), "", [&] { commands.exportResults(); },
                   [&] { return !corpus.systems().isEmpty() && !corpus.isBusy(); }},
                  {"alignCorpus", Text::tr("&Align All Labels…"), "", [&] { commands.alignAll(); }, hasCorpus},
                  {"nextSong", Text::tr("Save and Open the &Next Unfinished Song"), "F8",
                   [&] { commands.saveAndOpenNext(); }, hasCorpus},
                  {},
                  {"train", Text::tr("&Train a Model…"), "",
                   [&training = context.training, &view = context.corpusView] { training.offer(view.shownCorpus()); }},
                  {"models", Text::tr("&Models…"), "",
                   [&bench = context.bench, window = context.window] { ModelList(bench, window).exec(); }},
              });
}

} // namespace chordline::ui
