#include "ui/panels/inspector.h"

#include "core/support/statistics.h"
#include "ui/support/names.h"
#include "ui/support/widgets.h"

#include <QBoxLayout>
#include <QShortcut>

namespace chordline::ui {

Inspector::Inspector(Workbench& bench, const ActionTable& actions)
    : m_bench(bench), m_name(plainLabel({}, "title")), m_function(plainLabel({}, "dim")),
      m_entry(new ChordEntry(bench)), m_reading(plainLabel({}, "dim")), m_keyboard(new KeyboardView),
      m_choicesTitle(plainLabel({}, "heading")), m_choices(new ChoiceList(bench.preferences)),
      m_follows(plainLabel({}, "dim")), m_note(new QLineEdit) {
    setRole(this, "panel");
    setFixedWidth(288);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_follows->setWordWrap(true);
    m_reading->setWordWrap(true);
    m_reading->setAlignment(Qt::AlignTop);
    m_reading->setMinimumHeight(2 * fontMetrics().height() + 6);
    m_note->setPlaceholderText(tr("Note on this chord"));
    m_note->setAccessibleName(m_note->placeholderText());

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_name, 1);
    heading->addWidget(m_function);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 14);
    layout->addLayout(heading);
    for (QWidget* part : std::initializer_list<QWidget*>{m_entry, m_reading, m_keyboard, m_choicesTitle, m_choices,
                                                         m_follows, m_note, makeLearningCard(actions)})
        layout->addWidget(part);
    layout->addStretch();

    connect(&bench.cursor, &Cursor::targetChanged, this, &Inspector::refresh);
    connect(&bench.preferences, &Preferences::changed, this, &Inspector::refresh);
    connect(&bench.learner, &Learner::changesChanged, this, &Inspector::showLearning);
    connect(&bench.language, &Language::changed, this, &Inspector::refresh);
    connect(m_entry, &ChordEntry::draftChanged, this, &Inspector::refresh);
    connect(m_entry, &ChordEntry::left, this, &Inspector::left);
    connect(m_choices, &ChoiceList::chosen, m_entry, &ChordEntry::choose);
    connect(m_choices, &ChoiceList::previewed, this,
            [this](const Chord& chord) { m_bench.player.audition(m_bench.cursor.target(), chord); });
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString& note) {
        m_bench.cursor.selectChordAt(m_noted.middle());
        m_bench.editor.setNote(m_noted, note);
    });
    connect(m_note, &QLineEdit::returnPressed, this, &Inspector::left);
    new QShortcut(Qt::Key_Escape, m_note, this, &Inspector::left, Qt::WidgetShortcut);
    refresh();
    showLearning();
}

void Inspector::editNote() {
    m_bench.cursor.selectChordAt(m_noted.middle());
    m_note->setFocus();
}

QWidget* Inspector::makeLearningCard(const ActionTable& actions) {
    m_learningCard = new QFrame;
    setRole(m_learningCard, "card");
    m_learnedCount = plainLabel();
    m_learnedPlaces = plainLabel({}, "dim");
    m_learnedPlaces->setWordWrap(true);
    auto* links = new QHBoxLayout;
    links->addWidget(flatButton(tr("Review"), "link", [&actions] { actions["nextLearned"]->trigger(); }));
    links->addWidget(flatButton(tr("Only this one"), "link", [&actions] { actions["onlyThisFix"]->trigger(); }));
    links->addStretch();
    auto* layout = new QVBoxLayout(m_learningCard);
    layout->addWidget(m_learnedCount);
    layout->addWidget(m_learnedPlaces);
    layout->addLayout(links);
    return m_learningCard;
}

void Inspector::refresh() {
    const auto segment = m_bench.cursor.segment();
    const auto& draft = m_entry->draft();
    const bool typed = draft && !draft->text.isEmpty();
    const std::optional<Chord> chord =
        typed ? draft->chord : segment.transform([](const Segment& here) { return here.chord; });
    const NoteNaming naming = m_bench.preferences.naming();
    const auto key = m_bench.project().showsKeys()
                         ? keyAt(m_bench.project().keys.value, m_bench.cursor.target().middle())
                         : std::nullopt;

    m_name->setText(chord ? everydayName(*chord, naming) : (typed ? u"?"_qs : u"–"_qs));
    setRole(m_name, m_name->text().size() > 8 ? "longTitle" : "title");
    const bool hasFunction = key && chord && chord->isPitched();
    m_function->setText(
        hasFunction ? tr("%1 in %2")
                          .arg(key->numeral(*chord), noteName(key->tonic, naming) + (key->minor ? u"m"_qs : QString()))
                    : QString());
    m_keyboard->setChord(chord.value_or(Chord()));
    m_entry->setEnabled(m_bench.cursor.lane() >= 0);
    showReading(chord, segment);
    showChoices();

    QStringList guesses;
    for (const auto& [guess, probability] : m_bench.language.whatFollows(3))
        guesses << u"%1\u00a0%2%"_qs.arg(m_bench.preferences.nameOf(guess)).arg(qRound(100 * probability));
    m_follows->setText(guesses.isEmpty() ? QString() : tr("Usually follows here:\n%1").arg(guesses.join(u" · ")));
    m_noted = segment.value_or(Segment());
    m_note->setEnabled(segment.has_value());
    if (const QString note = segment ? segment->note : QString(); note != m_note->text())
        m_note->setText(note);
}

void Inspector::showReading(const std::optional<Chord>& chord, const std::optional<Segment>& segment) {
    const auto& draft = m_entry->draft();
    const bool outside = chord && !belongsTo(*chord, m_bench.project().vocabulary);
    QString text = m_bench.cursor.lane() < 0 ? QString() : tr("Not labelled yet");
    if (draft && !draft->problem.isEmpty())
        text = draft->problem;
    else if (outside)
        text = tr("%1 is outside this project's vocabulary").arg(chord->label());
    else if (draft && draft->chord)
        text = tr("Reads as %1").arg(draft->chord->label());
    else if (segment)
        text = segment->chord.label() + u" · "_qs + segmentStatus(*segment);
    m_reading->setText(text);
    setRole(m_reading, outside || (draft && !draft->problem.isEmpty()) ? "warning" : "dim");
}

void Inspector::showChoices() {
    const bool typing = m_entry->draft().has_value();
    std::vector<Alternative> choices;
    if (typing)
        for (const Chord& chord : m_entry->suggestions())
            choices.push_back({chord, {}});
    else
        choices = m_bench.editor.alternatives();
    m_choicesTitle->setText(choices.empty() ? QString() : (typing ? tr("Suggestions") : tr("Alternatives")));
    m_choices->setChoices(std::move(choices), !typing, typing ? m_entry->highlighted() : -1);
}

void Inspector::showLearning() {
    constexpr int mostPlaces = 8;
    const QList<TimeRange>& changes = m_bench.learner.changes();
    const BeatGrid& grid = m_bench.document.grid();
    QStringList places;
    for (const TimeRange& change : changes.mid(0, mostPlaces))
        places << (grid.isEmpty() ? clockText(change.start, 0)
                                  : QString::number(grid.barNumbers()[indexOfNearest(grid.times, change.start)]));
    places.removeDuplicates();
    const QString list = places.join(u", ") + (changes.size() > mostPlaces ? u" …"_qs : QString());
    m_learnedCount->setText(changes.size() == 1 ? tr("That also changed 1 other chord")
                                                : tr("That also changed %1 other chords").arg(changes.size()));
    m_learnedPlaces->setText(grid.isEmpty() ? tr("at %1").arg(list) : tr("in bar %1").arg(list));
    m_learningCard->setVisible(!changes.isEmpty());
}

} // namespace chordline::ui
