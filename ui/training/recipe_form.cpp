#include "ui/training/recipe_form.h"

#include "core/analysis/models.h"
#include "core/formats/project_file.h"
#include "core/support/error.h"
#include "core/support/file_kinds.h"
#include "core/training/feature_cache.h"
#include "ui/support/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace chordline::ui {
namespace {

std::array<bool*, 5> switchesOf(Recipe& recipe) {
    return {&recipe.whitened, &recipe.features.quadratic, &recipe.features.previous, &recipe.features.bass,
            &recipe.transpositions};
}

} // namespace

RecipeForm::RecipeForm()
    : m_count(plainLabel()), m_lane(new QLineEdit),
      m_unchecked(new QCheckBox(tr("Also learn from chords that nobody has checked"))), m_recipe(new QComboBox),
      m_steps(new QSpinBox), m_cost(new QSpinBox), m_beats(new QSpinBox) {
    m_lane->setPlaceholderText(tr("The top lane of each song"));
    m_recipe->addItem(tr("Adapt the current model to these songs (best from about 10 songs)"));
    m_recipe->addItem(tr("A new network, from nothing (needs hundreds of songs)"), u"network"_qs);
    m_recipe->addItem(tr("Ellis and Weller's SVM: major and minor, in seconds"), u"ew1"_qs);
    m_recipe->addItem(tr("Their Gaussian baseline"), u"hmm"_qs);
    m_recipe->addItem(tr("Chord sequences, for suggestions while typing (needs only labels)"), u"language"_qs);

    auto* songs = new QHBoxLayout;
    songs->addWidget(m_count, 1);
    songs->addWidget(flatButton(tr("Choose Saved Projects…"), "link", [this] { chooseProjects(); }));
    QWidget* advanced = advancedOptions();
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Songs"), songs);
    form->addRow(tr("&Lane"), m_lane);
    form->addRow(QString(), m_unchecked);
    form->addRow(tr("&Recipe"), m_recipe);
    form->addRow(QString(),
                 flatButton(tr("Advanced"), "link", [advanced] { advanced->setVisible(advanced->isHidden()); }));
    form->addRow(advanced);
    advanced->hide();
    connect(m_recipe, &QComboBox::currentIndexChanged, this, &RecipeForm::showDefaults);
    showDefaults();
}

QWidget* RecipeForm::advancedOptions() {
    auto* options = new QWidget;
    auto* grid = new QGridLayout(options);
    int column = 0;
    for (const auto& [prefix, field] :
         {std::pair{tr("Steps: "), m_steps}, {tr("C: "), m_cost}, {tr("Beats a song: "), m_beats}}) {
        field->setRange(field == m_beats ? 0 : 1, 1'000'000);
        field->setPrefix(prefix);
        field->setAccessibleName(prefix);
        grid->addWidget(field, 0, column++);
    }
    m_beats->setSpecialValueText(tr("All beats"));
    for (const QString& name :
         {tr("Whitening"), tr("Quadratic terms"), tr("Previous beat"), tr("Bass chroma"), tr("All twelve keys")}) {
        const auto index = int(m_switches.size());
        grid->addWidget(m_switches.emplace_back(new QCheckBox(name)), 1 + index / 3, index % 3);
    }
    return options;
}

void RecipeForm::showDefaults() {
    Recipe recipe =
        Recipe::named(m_recipe->currentData().toString()).value_or(Recipe::fineTuning({u"network"_qs, {}, {}, {}}));
    m_steps->setValue(recipe.schedule.steps);
    m_steps->setEnabled(!recipe.blocks.isEmpty() && !wantsLanguage());
    m_cost->setValue(int(recipe.cost));
    m_cost->setEnabled(recipe.kind == u"svm");
    m_beats->setEnabled(recipe.blocks.isEmpty());
    for (int index = 0; index < m_switches.size(); ++index) {
        m_switches[index]->setChecked(*switchesOf(recipe)[index]);
        m_switches[index]->setEnabled(recipe.blocks.isEmpty());
    }
}

void RecipeForm::setSongs(const Corpus& corpus) {
    m_songs = corpus;
    m_songs.tracks.removeIf([](const Track& track) { return track.labels.isEmpty(); });
    m_count->setText(m_songs.tracks.isEmpty() ? tr("None yet: open a corpus, or choose projects")
                                              : tr("%1 with labels").arg(m_songs.tracks.size()));
}

void RecipeForm::chooseProjects() {
    Corpus corpus;
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Projects to Learn From"), {},
                                                             tr("Chordline projects (*.chordline)"))) {
        Track& track = corpus.tracks.emplace_back();
        track.id = sourceName(path);
        track.source = track.labels = path;
    }
    if (!corpus.tracks.isEmpty())
        setSongs(corpus);
}

Corpus RecipeForm::songs() const {
    Corpus corpus = m_songs;
    for (Track& track : corpus.tracks) {
        if (!m_lane->text().isEmpty())
            track.cells[u"lane"_qs] = m_lane->text();
        if (m_unchecked->isChecked())
            track.cells[u"unchecked"_qs] = u"keep"_qs;
        if (fileKind(track.source) == FileKind::Project) {
            const Project project = readProjectFile(track.source);
            track.source = project.source;
            track.tuningCents = project.tuningCents;
        }
    }
    return corpus;
}

bool RecipeForm::wantsLanguage() const {
    return m_recipe->currentData() == u"language"_qs;
}

Recipe RecipeForm::recipe(const QString& current) const {
    const auto named = Recipe::named(m_recipe->currentData().toString());
    Recipe recipe = named ? *named : Recipe::fineTuning(loadModel(current.isEmpty() ? u"default"_qs : current));
    recipe.schedule.steps = m_steps->value();
    recipe.cost = m_cost->value();
    recipe.maxBeats = m_beats->value() > 0 ? std::optional(m_beats->value()) : std::nullopt;
    recipe.cacheFolder = featureCacheFolder();
    for (int index = 0; index < m_switches.size(); ++index)
        *switchesOf(recipe)[index] = m_switches[index]->isChecked();
    return recipe;
}

} // namespace chordline::ui
