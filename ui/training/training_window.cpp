#include "ui/training/training_window.h"

#include "core/analysis/models.h"
#include "core/reports/error_summary.h"
#include "core/reports/papers.h"
#include "ui/support/widgets.h"
#include "ui/training/model_list.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

namespace chordline::ui {

TrainingWindow::TrainingWindow(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_form(new RecipeForm), m_plot(new PlotView(tr("How training goes"))),
      m_songs(new QTableWidget(0, 5)), m_progress(new QProgressBar),
      m_state(plainLabel(tr("Some songs are held out, to judge the result on."))),
      m_name(new QLineEdit(tr("My model"))) {
    setWindowTitle(tr("Train a Model"));
    setUpTable(*m_songs, tr("The held-out songs"));
    m_songs->setHorizontalHeaderLabels(
        {tr("Held-out song"), tr("Maj/min now"), tr("new"), tr("Sevenths now"), tr("new")});
    m_songs->setEditTriggers(QTableWidget::NoEditTriggers);
    m_songs->hide();
    m_progress->setFixedHeight(6);
    m_progress->setTextVisible(false);
    m_state->setWordWrap(true);
    m_name->setAccessibleName(tr("The new model's name"));

    auto* buttons = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    m_start = add({}, [this] { start(); });
    buttons->addStretch();
    buttons->addWidget(m_name);
    m_keeping = {m_name, add(tr("&Keep in the List"), [this] { keep(false); }),
                 add(tr("&Adopt"), [this] { keep(true); })};
    auto* results = new QHBoxLayout;
    results->addWidget(m_plot, 1);
    results->addWidget(m_songs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_form);
    layout->addLayout(results, 1);
    layout->addWidget(m_progress);
    layout->addWidget(m_state);
    layout->addLayout(buttons);
    resize(980, 560);

    connect(&m_job, &Job::changed, this, &TrainingWindow::showProgress);
    connect(&m_job, &Job::failed, this,
            [this](const QString& message) { m_state->setText(message.section(u'\n', 0, 7)); });
    showProgress();
}

void TrainingWindow::offer(const Corpus& songs) {
    if (!isBusy() && !songs.tracks.isEmpty())
        m_form->setSongs(songs);
    show();
    raise();
}

void TrainingWindow::start() {
    if (isBusy()) {
        m_job.cancel();
        m_state->setText(tr("Cancelled."));
        return;
    }
    try {
        const Corpus songs = m_form->songs();
        const QString current = m_bench.preferences.model();
        const bool language = m_form->wantsLanguage();
        Recipe recipe = language ? Recipe() : m_form->recipe(current);
        m_curve = std::make_shared<Mailbox<QPointF>>();
        recipe.schedule.onStep = [curve = m_curve](int step, double value) { curve->post({double(step), value}); };
        m_plot->setPlot({recipe.kind == u"svm" ? tr("Passes") : tr("Steps"),
                         recipe.kind == u"svm" ? tr("Duality gap") : tr("Loss"),
                         {{{}, Plot::Mark::Line, {}}}});
        m_model.reset();
        m_songs->hide();
        m_clock.start();
        m_job.start(tr("Training"), [=, this](const Progress& progress) {
            const Retraining result =
                language ? retrainLanguage(songs, progress)
                         : retrain(songs, recipe, current.isEmpty() ? std::nullopt : std::optional(loadModel(current)),
                                   progress);
            return [this, result] { showResult(result); };
        });
    } catch (const Error& error) {
        m_state->setText(error.message());
    }
}

void TrainingWindow::showProgress() {
    m_start->setText(isBusy() ? tr("&Cancel") : tr("&Train"));
    m_form->setEnabled(!isBusy());
    m_progress->setVisible(isBusy());
    m_progress->setValue(m_job.percent());
    for (QWidget* part : m_keeping)
        part->setVisible(m_model.has_value());
    if (!isBusy())
        return;
    const int percent = m_job.percent();
    m_state->setText(
        percent < 8
            ? tr("Reading the songs…")
            : tr("About %1 left").arg(clockText(double(m_clock.elapsed()) / 1000 * (100 - percent) / percent, 0)));
    Plot plot = m_plot->plot();
    // Single steps are noisy, so each report adds their mean.
    if (const std::vector<QPointF> points = m_curve->take(); !points.empty())
        plot.series[0].points << std::accumulate(points.begin(), points.end(), QPointF()) / double(points.size());
    m_plot->setPlot(plot);
}

void TrainingWindow::showResult(const Retraining& result) {
    m_model = result.model;
    if (!result.perplexities.isEmpty()) {
        m_plot->setPlot(perplexityPlot(result.perplexities));
        m_scores = tr("%L1 bits a chord").arg(result.perplexities.last().test, 0, 'f', 2);
        m_state->setText(tr("On held-out albums: %1.").arg(m_scores));
        return;
    }
    const auto percent = [](const TrackResult& song, Measure measure) {
        return song.chords ? QLocale().toString(100 * (*song.chords)[measure], 'f', 1) : song.error;
    };
    m_songs->setRowCount(int(result.trained.size()));
    std::array<TrackResult, 2> pooled;
    for (int row = 0; row < m_songs->rowCount(); ++row) {
        const std::array songs{result.current[row], result.trained[row]};
        setRow(*m_songs, row,
               {songs[1].title, percent(songs[0], Measure::MajMin), percent(songs[1], Measure::MajMin),
                percent(songs[0], Measure::Sevenths), percent(songs[1], Measure::Sevenths)});
        for (const int side : {0, 1})
            pooled[side].chords = pooled[side].chords.value_or(ChordScores()) +=
                songs[side].chords.value_or(ChordScores());
    }
    m_songs->resizeColumnsToContents();
    m_songs->horizontalHeader()->setStretchLastSection(false);
    m_songs->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_songs->show();
    m_scores =
        tr("maj/min %1, sevenths %2").arg(percent(pooled[1], Measure::MajMin), percent(pooled[1], Measure::Sevenths));
    m_state->setText(tr("On the held-out songs the new model has %1. The current one has %2 and %3.")
                         .arg(m_scores, percent(pooled[0], Measure::MajMin), percent(pooled[0], Measure::Sevenths)));
}

void TrainingWindow::keep(bool adopts) {
    try {
        const Model model = m_model.value_or(Model());
        const QString path = addToLibrary(model, m_name->text(), m_scores);
        if (adopts)
            adoptModel(m_bench, path, model.kind == u"language");
        m_model.reset();
        showProgress();
        m_state->setText(adopts ? tr("Adopted: the open song and new ones use it.")
                                : tr("It is in the list of models."));
    } catch (const Error& error) {
        m_state->setText(error.message());
    }
}

} // namespace chordline::ui
