#include "ui/panels/replace_dialog.h"

#include "core/harmony/name_reading.h"
#include "core/support/error.h"
#include "core/timeline/edits.h"
#include "ui/support/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace chordline::ui {

ReplaceDialog::ReplaceDialog(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_sought(new QComboBox), m_replacement(new QLineEdit),
      m_result(plainLabel(bench.cursor.hasRange() ? tr("In the selected range.") : tr("In the whole lane."), "dim")) {
    setWindowTitle(tr("Find and Replace a Chord"));
    m_sought->setEditable(true);
    m_sought->setCompleter(nullptr);
    for (const Chord& chord : chordsByDuration(bench.cursor.segments()))
        m_sought->addItem(chord.label());
    if (const auto segment = bench.cursor.segment())
        m_sought->setCurrentText(segment->chord.label());
    m_result->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* find = buttons->addButton(tr("Find &Next"), QDialogButtonBox::ActionRole);
    QPushButton* replace = buttons->addButton(tr("Replace &All"), QDialogButtonBox::ActionRole);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Find"), m_sought);
    form->addRow(tr("&Replace with"), m_replacement);
    form->addRow(m_result);
    form->addRow(buttons);
    find->setDefault(true);

    connect(m_replacement, &QLineEdit::textChanged, this, [=, this](const QString& text) {
        (text.isEmpty() ? find : replace)->setDefault(true);
        attempt([&] { return tr("Reads as %1").arg(chordIn(text).label()); });
    });
    connect(find, &QPushButton::clicked, this, [this] {
        attempt([&] {
            return m_bench.editor.findNext(chordIn(m_sought->currentText())) ? QString()
                                                                             : tr("This lane has no such chord.");
        });
    });
    connect(replace, &QPushButton::clicked, this, [this] {
        attempt([&] {
            return tr("Replaced: %1")
                .arg(m_bench.editor.replace(chordIn(m_sought->currentText()), chordIn(m_replacement->text())));
        });
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ReplaceDialog::attempt(const std::function<QString()>& work) {
    try {
        m_result->setText(work());
    } catch (const Error& error) {
        m_result->setText(error.message());
    }
}

Chord ReplaceDialog::chordIn(const QString& text) const {
    return readChordName(text, m_bench.preferences.naming());
}

} // namespace chordline::ui
