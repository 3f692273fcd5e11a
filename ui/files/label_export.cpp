#include "ui/files/label_export.h"

#include "core/formats/label_formats.h"
#include "core/support/files.h"
#include "core/timeline/edits.h"
#include "ui/support/widgets.h"

#include <QMessageBox>
#include <QPushButton>

namespace chordline::ui {

namespace {

/// Offers to write unchecked chords as X. False if the person cancels.
bool keepExportHonest(QList<Lane>& lanes, QWidget* window) {
    qsizetype unchecked = 0;
    qsizetype all = 0;
    for (const Lane& lane : lanes) {
        unchecked += countUnchecked(lane.segments);
        all += lane.segments.size();
    }
    if (unchecked == 0)
        return true;
    QMessageBox question(
        QMessageBox::Question, Text::tr("Export Labels"),
        Text::tr("%1 of these %2 chords are the recogniser's, and nobody has checked them.").arg(unchecked).arg(all),
        QMessageBox::Cancel, window);
    question.setInformativeText(Text::tr("For ground truth, write those as X (unknown), which scoring leaves out."));
    QPushButton* asTheyAre = question.addButton(Text::tr("Write Them as They &Are"), QMessageBox::AcceptRole);
    QPushButton* asUnknown = question.addButton(Text::tr("Write Them as &X"), QMessageBox::AcceptRole);
    question.setDefaultButton(unchecked == all ? asTheyAre : asUnknown);
    question.exec();
    if (question.clickedButton() == asUnknown)
        for (Lane& lane : lanes)
            lane.segments = withUncheckedAsUnknown(lane.segments);
    return question.clickedButton() == asTheyAre || question.clickedButton() == asUnknown;
}

} // namespace

void exportLanes(const Workbench& bench, FileCommands& files, QWidget* window, bool all) {
    emit files.aboutToStore();
    Annotations annotations = annotationsOf(bench.project());
    if (!all)
        annotations.lanes = {bench.project().lanes[bench.cursor.lane()]};
    if (!keepExportHonest(annotations.lanes, window))
        return;
    QList<FileType> types;
    for (const LabelFormat& format : LabelFormat::all())
        types << FileType{format.description, format.suffix};
    if (all)
        types.swapItemsAt(0, 1);
    const QString path =
        askWhereToSave(window, Text::tr("Export Labels"), files.suggestedPath(types.first().suffix), types);
    const LabelFormat* format = LabelFormat::ofFile(path);
    files.exportTo(path, [&] {
        for (const auto& [name, bytes] : labelFiles(path, annotations, format ? *format : LabelFormat::all().first())) {
            // The dialog asked only about the name that was typed.
            if (name != path && QFileInfo::exists(name))
                throw Error(name, Text::tr("it exists already; choose another name"));
            writeFile(name, bytes);
        }
    });
}

} // namespace chordline::ui
