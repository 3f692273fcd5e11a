#pragma once

#include "ui/document/aligner.h"
#include "ui/document/chord_editor.h"
#include "ui/document/comparison.h"
#include "ui/document/corpus_document.h"
#include "ui/document/language.h"
#include "ui/document/learner.h"
#include "ui/document/loader.h"
#include "ui/document/recovery.h"
#include "ui/document/song_shelf.h"
#include "ui/document/views.h"
#include "ui/playback/player.h"

namespace chordline::ui {

/// All that the views of one window share.
struct Workbench {
    Preferences preferences;
    Document document;
    Cursor cursor{document, preferences};
    Loader loader{document, preferences};
    Language language{document, cursor};
    ChordEditor editor{document, cursor, language};
    Aligner aligner{document, cursor};
    Comparison comparison{document, cursor};
    Learner learner{document, cursor, preferences};
    Player player{document, cursor};
    Recovery recovery{document};
    SongShelf shelf{document};
    CorpusDocument corpus;
    Views views;

    Workbench() {
        QObject::connect(&editor, &ChordEditor::settled, &learner, &Learner::learn);
        QObject::connect(&loader, &Loader::analysed, &learner, [this] { learner.learn(cursor.lane()); });
        QObject::connect(&loader, &Loader::lanesAdded, &cursor, &Cursor::setLane);
        QObject::connect(&loader, &Loader::lanesAdded, &aligner, &Aligner::inspect);
    }

    bool isBusy() const {
        return loader.isBusy() || learner.isBusy() || aligner.isBusy() || language.isBusy() || corpus.isBusy();
    }
    const Project& project() const { return document.project(); }
};

} // namespace chordline::ui
