#include "ui/panels/chord_picker.h"

#include "ui/support/widgets.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>

namespace chordline::ui {
namespace {

const std::vector<Note>& pickerRoots() {
    static const std::vector<Note> roots{{0},  {7}, {-5}, {2},  {9}, {-3}, {4},  {-1}, {6},
                                         {-6}, {1}, {8},  {-4}, {3}, {10}, {-2}, {5}};
    return roots;
}

const std::vector<Chord::Change>& pickerChanges() {
    static const auto changes = Chord::parse(u"C:(2,4,b5,#5,6,b7,7,b9,9,#9,11,#11,b13,13,*1,*b3,*3,*5)").changes;
    return changes;
}

QButtonGroup* addButtons(QFormLayout* form, const QString& title, const QStringList& names, int checked) {
    constexpr int columns = 9;
    auto* group = new QButtonGroup(form);
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    for (int index = 0; index < names.size(); ++index) {
        QToolButton* button = flatButton(names[index], "key");
        button->setCheckable(true);
        button->setChecked(index == checked);
        button->setFixedWidth(70);
        group->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
    }
    form->addRow(title, grid);
    return group;
}

} // namespace

ChordPicker::ChordPicker(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_target(bench.cursor.target()), m_reading(plainLabel({}, "longTitle")),
      m_keyboard(new KeyboardView) {
    setWindowTitle(tr("Pick a Chord"));
    const Chord start = bench.cursor.segment().value_or(Segment()).chord;
    QStringList roots;
    for (const Note root : pickerRoots())
        roots << noteName(root, bench.preferences.naming());
    QStringList qualities;
    for (const Shorthand& shorthand : Shorthand::all())
        qualities << shorthand.name;
    QStringList changes;
    for (const auto& [degree, omitted] : pickerChanges())
        changes << (omitted ? tr("no %1").arg(degree.name()) : degree.name());

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(14);
    const Note root = std::count(pickerRoots().begin(), pickerRoots().end(), start.root) > 0
                          ? start.root
                          : Note::fromPitchClass(start.root.pitchClass());
    m_roots = addButtons(form, tr("Root"), roots,
                         int(std::find(pickerRoots().begin(), pickerRoots().end(), root) - pickerRoots().begin()));
    m_qualities = addButtons(form, tr("Quality"), qualities,
                             start.shorthand ? int(start.shorthand - Shorthand::all().data()) : 0);
    m_changes = addButtons(form, tr("Add"), changes, -1);
    m_changes->setExclusive(false);
    for (int index = 0; index < changes.size(); ++index)
        m_changes->button(index)->setChecked(
            std::count(start.changes.begin(), start.changes.end(), pickerChanges()[index]) > 0);
    m_basses = addButtons(form, tr("Bass"), QStringList(12), start.bassInterval());

    auto* result = new QHBoxLayout;
    result->addWidget(m_reading, 1);
    result->addWidget(m_keyboard);
    m_keyboard->setFixedWidth(256);
    form->addRow(result);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons->addButton(tr("&Hear It"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { m_bench.player.audition(m_target, chord()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { m_bench.editor.label(m_target, chord()); });
    for (QButtonGroup* group : {m_roots, m_qualities, m_changes, m_basses})
        connect(group, &QButtonGroup::idToggled, this, &ChordPicker::refresh);
    refresh();
}

Chord ChordPicker::chord() const {
    Chord built{
        Chord::Kind::Pitched, pickerRoots()[m_roots->checkedId()], &Shorthand::all()[m_qualities->checkedId()], {}, {}};
    for (int index = 0; index < int(pickerChanges().size()); ++index)
        if (m_changes->button(index)->isChecked())
            built.changes.push_back(pickerChanges()[index]);
    return built.withBass(m_basses->checkedId());
}

void ChordPicker::refresh() {
    const Chord built = chord();
    const NoteNaming naming = m_bench.preferences.naming();
    for (int interval = 0; interval < 12; ++interval)
        m_basses->button(interval)->setText(
            noteName(built.withBass(interval).bass.value_or(Degree()).above(built.root), naming));
    m_reading->setText(everydayName(built, naming) + u"   ·   "_qs + built.label());
    m_keyboard->setChord(built);
}

} // namespace chordline::ui
