#include "ui/training/model_list.h"

#include "core/analysis/models.h"
#include "core/formats/model_file.h"
#include "core/support/files.h"
#include "ui/support/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace chordline::ui {

void adoptModel(Workbench& bench, const QString& path, bool isLanguage) {
    (isLanguage ? bench.preferences.language : bench.preferences.model).set(path);
    if (bench.document.recording())
        bench.loader.analyseAgain(Text::tr("Change model"),
                                  [&](Project& project) { (isLanguage ? project.language : project.model) = path; });
}

ModelList::ModelList(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_table(new QTableWidget(0, 5)), m_problem(plainLabel({}, "warning")) {
    setWindowTitle(tr("Models"));
    setUpTable(*m_table, windowTitle());
    m_table->setHorizontalHeaderLabels({tr("Name"), tr("In use"), tr("Date"), tr("Scores"), tr("Trained on")});
    m_table->setSelectionBehavior(QTableWidget::SelectRows);
    m_table->setEditTriggers(QTableWidget::NoEditTriggers);
    m_problem->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const QString& text, const std::function<void(const ListedModel&)>& run,
                         const std::function<bool(const ListedModel&)>& enabled) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        connect(m_table, &QTableWidget::currentCellChanged, button,
                [=, this](int row) { button->setEnabled(!enabled || enabled(m_models.value(row))); });
        connect(button, &QPushButton::clicked, this, [this, run] {
            try {
                m_problem->clear();
                run(m_models.value(m_table->currentRow()));
                refresh();
            } catch (const Error& error) {
                m_problem->setText(error.message());
            }
        });
    };
    add(tr("&Use"), [this](const ListedModel& model) { adoptModel(m_bench, model.path, model.isLanguage); }, {});
    add(
        tr("&Fill a New Lane"),
        [this](const ListedModel& model) {
            m_bench.loader.addLaneFrom(model.path, model.name.section(u':', 0, 0));
            accept();
        },
        [this](const ListedModel& model) { return !model.isLanguage && m_bench.document.recording(); });
    add(tr("&Import…"), [this](const ListedModel& /*model*/) { importModel(); }, {});
    add(tr("&Export…"), [this](const ListedModel& model) { exportModel(model); }, {});
    add(
        tr("&Delete"), [this](const ListedModel& model) { remove(model); },
        [](const ListedModel& model) { return model.date.isValid(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_problem, buttons})
        layout->addWidget(part);
    resize(980, 380);
    refresh();
}

void ModelList::refresh() {
    m_models = listedModels();
    m_table->setRowCount(int(m_models.size()));
    for (int row = 0; row < m_models.size(); ++row) {
        const ListedModel& model = m_models[row];
        const bool used =
            model.path == (model.isLanguage ? m_bench.preferences.language() : m_bench.preferences.model());
        setRow(*m_table, row,
               {model.name, used ? tr("yes") : QString(),
                model.date.isValid() ? QLocale().toString(model.date, QLocale::ShortFormat) : tr("built in"),
                model.scores, model.data});
    }
    m_table->resizeColumnsToContents();
    m_table->setCurrentCell(std::max(0, m_table->currentRow()), 0);
}

void ModelList::importModel() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Import a Model"));
    if (path.isEmpty())
        return;
    const Model model = readModelFile(path);
    addToLibrary(model, model.settings.value(u"name"_qs, QFileInfo(path).completeBaseName()).toString(),
                 model.settings[u"scores"_qs].toString());
}

void ModelList::exportModel(const ListedModel& model) {
    if (const QString path =
            askWhereToSave(this, tr("Export a Model"), u"chords.model"_qs, {{tr("Model"), u"model"_qs}});
        !path.isEmpty())
        writeFile(path, modelFileBytes(loadModel(model.path.isEmpty() ? u"default"_qs : model.path)));
}

void ModelList::remove(const ListedModel& model) {
    if (QMessageBox::question(this, windowTitle(),
                              tr("Delete this model for good? Projects that use it keep their chords.")) !=
        QMessageBox::Yes)
        return;
    if (!QFile::remove(model.path))
        throw Error(model.path, tr("it could not be deleted"));
    if (model.path == m_bench.preferences.model() || model.path == m_bench.preferences.language())
        adoptModel(m_bench, model.isLanguage ? Project().language : QString(), model.isLanguage);
}

} // namespace chordline::ui
