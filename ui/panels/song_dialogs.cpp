#include "ui/panels/song_dialogs.h"

#include "core/analysis/project_analysis.h"
#include "core/features/pitch_spectrum.h"
#include "core/recognition/keys.h"
#include "core/support/error.h"
#include "ui/document/model_library.h"
#include "ui/support/names.h"
#include "ui/support/plot_view.h"
#include "ui/support/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPointer>

namespace chordline::ui {
namespace {

void askForName(QWidget* parent, const QString& title, const QString& name,
                const std::function<void(const QString&)>& accept) {
    auto* field = new QLineEdit(name);
    field->selectAll();
    field->setMinimumWidth(260);
    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Name"), field);
    askWithForm(parent, title, form, [&] {
        if (!field->text().trimmed().isEmpty())
            accept(field->text().trimmed());
    });
}

PlotView* tuningPlot(Job& job, const std::shared_ptr<const Recording>& recording, QDoubleSpinBox& cents) {
    auto* view = new PlotView(Text::tr("Strength of the partials"));
    view->setMinimumSize(420, 190);
    view->setPlot({Text::tr("Cents from the notes of A = 440 Hz"),
                   view->accessibleName(),
                   {{{}, Plot::Mark::Line, {}}, {Text::tr("tuning"), Plot::Mark::Line, {}}}});
    const auto mark = [view](double value) {
        Plot plot = view->plot();
        plot.series[1].points = {{std::remainder(value, 100), 0}, {std::remainder(value, 100), 1}};
        view->setPlot(plot);
    };
    mark(cents.value());
    QObject::connect(&cents, &QDoubleSpinBox::valueChanged, view, mark);
    job.start(view->accessibleName(), [recording, shown = QPointer(view)](const Progress& /*progress*/) {
        return [shown, profile = tuningProfile(*recording->source.signal)] {
            if (!shown)
                return;
            Plot plot = shown->plot();
            for (int index = 0; index < int(profile.size()); ++index)
                plot.series[0].points << QPointF(index - 50, profile[index]);
            shown->setPlot(plot);
        };
    });
    return view;
}

QComboBox* modelChooser(const QString& current) {
    auto* models = new QComboBox;
    for (const ListedModel& model : recognisers())
        models->addItem(model.name, model.path);
    if (models->findData(current) < 0)
        models->addItem(QFileInfo(current).fileName(), current);
    models->setCurrentIndex(models->findData(current));
    models->addItem(Text::tr("From a file…"));
    QObject::connect(models, &QComboBox::activated, models, [models, current](int index) {
        if (models->itemData(index).isValid())
            return;
        const QString path = QFileDialog::getOpenFileName(models, Text::tr("Open a Model"));
        if (!path.isEmpty())
            models->insertItem(index, QFileInfo(path).fileName(), path);
        models->setCurrentIndex(models->findData(path.isEmpty() ? current : path));
    });
    return models;
}

} // namespace

void askForLaneName(Workbench& bench, QWidget* parent) {
    const int lane = bench.cursor.lane();
    askForName(parent, Text::tr("Rename Lane"), bench.project().lanes[lane].name, [&](const QString& name) {
        bench.document.edit(Text::tr("Rename lane"), [&](Project& project) { project.lanes[lane].name = name; });
    });
}

void askForSectionName(Workbench& bench, QWidget* parent) {
    const QList<Section>& sections = bench.project().sections.value;
    const double time = bench.cursor.snapped(bench.cursor.time());
    const auto index = indexAt(sections, time + 0.25);
    askForName(parent, Text::tr("Section from %1").arg(clockText(time, 1)), index ? sections[*index].name : QString(),
               [&](const QString& name) {
                   bench.document.edit(Text::tr("Name section"), [&](Project& project) {
                       nameSectionFrom(project.sections.edit(), time, name, project.duration());
                   });
               });
}

void askForKey(Workbench& bench, QWidget* parent) {
    const double time = bench.cursor.snapped(bench.cursor.time());
    const auto current = bench.project().showsKeys() ? keyAt(bench.project().keys.value, time) : std::nullopt;
    auto* keys = new QComboBox;
    for (const bool minor : {false, true}) {
        for (int fifths = -7; fifths <= 7; ++fifths) {
            const Key key{{fifths + (minor ? 3 : 0)}, minor};
            keys->addItem(keyName(key, bench.preferences.naming()), key.label());
        }
    }
    keys->setCurrentIndex(std::max(0, keys->findData(current.value_or(Key()).label())));
    auto* scope = new QComboBox;
    scope->addItems({Text::tr("The whole song"), Text::tr("From %1 until the next change").arg(clockText(time, 1))});
    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Key"), keys);
    form->addRow(Text::tr("&For"), scope);
    askWithForm(parent, Text::tr("Key"), form, [&] {
        bench.document.edit(Text::tr("Set key"), [&](Project& project) {
            const bool whole = scope->currentIndex() == 0;
            if (whole)
                project.keys.edit().clear();
            setKeyFrom(project.keys.edit(), whole ? 0 : time,
                       Key::parse(keys->currentData().toString()).value_or(Key()), project.duration());
            for (Lane& lane : project.lanes)
                spellInKeys(lane.segments, project.keys.value);
        });
    });
}

void askForTuning(Workbench& bench, QWidget* parent) {
    auto* estimates = new QCheckBox(Text::tr("&Estimate it from the recording"));
    auto* cents = new QDoubleSpinBox;
    cents->setRange(-1200, 1200);
    cents->setDecimals(1);
    cents->setSuffix(Text::tr(" cents"));
    QLabel* pitch = plainLabel({}, "dim");
    const auto showPitch = [=] {
        pitch->setText(Text::tr("A = %L1 Hz").arg(440 * std::exp2(cents->value() / 1200), 0, 'f', 1));
    };
    cents->setValue(bench.document.tuningCents().value_or(0));
    estimates->setChecked(!bench.project().tuningCents);
    showPitch();
    QObject::connect(cents, &QDoubleSpinBox::valueChanged, pitch, [=] {
        estimates->setChecked(false);
        showPitch();
    });
    auto* form = new QFormLayout;
    Job measuring;
    if (const auto recording = bench.document.recording(); recording && recording->source.signal)
        form->addRow(tuningPlot(measuring, recording, *cents));
    form->addRow(Text::tr("&Tuning"), cents);
    form->addRow(QString(), pitch);
    form->addRow(estimates);
    askWithForm(parent, Text::tr("Tuning"), form, [&] {
        const auto tuning = estimates->isChecked() ? std::nullopt : std::optional(cents->value());
        if (tuning != bench.project().tuningCents)
            bench.loader.analyseAgain(Text::tr("Set tuning"), [&](Project& project) { project.tuningCents = tuning; });
    });
}

void askForProjectSettings(Workbench& bench, QWidget* parent) {
    auto* annotator = new QLineEdit(bench.project().annotator);
    QComboBox* models = modelChooser(bench.project().model);
    auto* vocabulary = new QComboBox;
    vocabulary->addItems({Text::tr("Major and minor triads"), Text::tr("Triads and sevenths"), Text::tr("Any chord")});
    vocabulary->setCurrentIndex(int(bench.project().vocabulary));
    auto* form = new QFormLayout;
    form->addRow(Text::tr("&Annotator"), annotator);
    form->addRow(Text::tr("&Model"), models);
    form->addRow(Text::tr("&Vocabulary"), vocabulary);
    form->addRow(QString(), plainLabel(Text::tr("The recogniser keeps to it, and other labels are flagged."), "dim"));
    askWithForm(parent, Text::tr("Project Settings"), form, [&] {
        const auto change = [&](Project& project) {
            project.annotator = annotator->text().trimmed();
            project.model = models->currentData().toString();
            project.vocabulary = Vocabulary(vocabulary->currentIndex());
        };
        Project changed = bench.project();
        change(changed);
        bench.preferences.annotator.set(changed.annotator);
        if (asksForSameAnalysis(changed, bench.project()))
            bench.document.edit(Text::tr("Project settings"), change);
        else
            bench.loader.analyseAgain(Text::tr("Project settings"), change);
    });
}

} // namespace chordline::ui
