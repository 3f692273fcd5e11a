#pragma once

#include "ui/document/chord_editor.h"
#include "ui/document/learner.h"
#include "ui/document/loader.h"
#include "ui/document/recovery.h"
#include "ui/playback/player.h"

namespace chordline::ui {

/// All that the views of one window share.
struct Workbench {
    Preferences preferences;
    Document document;
    Cursor cursor{document, preferences};
    Loader loader{document, preferences};
    ChordEditor editor{document, cursor};
    Learner learner{document, cursor, preferences};
    Player player{document, cursor};
    Recovery recovery{document};

    Workbench() {
        QObject::connect(&editor, &ChordEditor::settled, &learner, &Learner::learn);
        QObject::connect(&loader, &Loader::analysed, &learner, [this] { learner.learn(cursor.lane()); });
        QObject::connect(&loader, &Loader::lanesAdded, &cursor, &Cursor::setLane);
    }

    bool isBusy() const { return loader.isBusy() || learner.isBusy(); }
    const Project& project() const { return document.project(); }
};

} // namespace chordline::ui
