#include "core/training/network_trainer.h"

#include "core/formats/model_file.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "core/training/optimiser.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFile>

namespace chordline {
namespace {

QByteArray bytesOf(const std::vector<float>& values) {
    return {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(float))};
}

/// A checkpoint is a usable model with the optimiser's state among its settings.
class Checkpoint {
public:
    Checkpoint(const Schedule& schedule, const Model& start) : m_path(schedule.checkpoint) {
        const QString plan =
            u"%1 %2 %3 %4"_qs.arg(schedule.steps).arg(schedule.seed).arg(schedule.peakRate).arg(schedule.decay);
        m_run = QCryptographicHash::hash(schedule.fingerprint + plan.toUtf8() + modelFileBytes(start),
                                         QCryptographicHash::Md5);
    }

    void restore(Model& model, Optimiser& optimiser) const {
        if (m_path.isEmpty() || !QFile::exists(m_path))
            return;
        const Model saved = readModelFile(m_path);
        const QByteArray state = saved.settings[u"optimiser"_qs].toByteArray();
        const std::size_t size = model.weights.size() * sizeof(float);
        if (saved.settings[u"run"_qs].toByteArray() != m_run || std::size_t(state.size()) != 2 * size)
            throw Error(
                m_path,
                Text::tr("this checkpoint is from a training with other songs or settings; remove it to start afresh"));
        model.weights = saved.weights;
        optimiser.steps = saved.settings[u"step"_qs].toInt();
        std::memcpy(optimiser.momentum.data(), state.data(), size);
        std::memcpy(optimiser.squares.data(), state.data() + size, size);
    }

    void save(Model model, const Optimiser& optimiser) {
        m_due.setRemainingTime(interval);
        if (m_path.isEmpty())
            return;
        model.settings[u"run"_qs] = m_run;
        model.settings[u"step"_qs] = optimiser.steps;
        model.settings[u"optimiser"_qs] = QByteArray(bytesOf(optimiser.momentum) + bytesOf(optimiser.squares));
        writeFile(m_path, modelFileBytes(model));
    }

    bool isDue() const { return m_due.hasExpired(); }

private:
    static constexpr std::chrono::seconds interval{30};

    QString m_path;
    QByteArray m_run;
    QDeadlineTimer m_due{interval};
};

float rateAt(int step, const Schedule& schedule) {
    const float done = float(step) / float(schedule.steps);
    return schedule.peakRate *
           std::min({float(step + 1) / std::min(200.0F, 0.1F * float(schedule.steps)), 1.0F, (1 - done) / 0.7F});
}

} // namespace

void trainNetwork(const Network& network, Model& model, const ExampleSource& examples, const Schedule& schedule,
                  const Progress& progress) {
    if (model.weights.empty())
        model.weights = network.initialWeights(schedule.seed);
    Optimiser optimiser(model.weights.size());
    Checkpoint checkpoint(schedule, model);
    checkpoint.restore(model, optimiser);

    // Each slot has its own gradient, and they are added in order, so threads cannot change the rounding.
    Matrix gradients(schedule.examplesPerStep, int(model.weights.size()));
    std::vector<double> losses(schedule.examplesPerStep);
    std::vector<Network::Workspace> workspaces(schedule.examplesPerStep);
    const auto learnFrom = [&](int slot) {
        std::seed_seq seeds{schedule.seed, unsigned(optimiser.steps), unsigned(slot)};
        std::mt19937 random(seeds);
        const Example example = examples(slot, random);
        Network::Workspace& work = workspaces[slot];
        network.forward(model.weights, example.input, work);
        Matrix outputGradient(work.output.rows(), work.output.columns());
        losses[slot] = example.loss(work.output, outputGradient);
        network.backward(model.weights, example.input, outputGradient, work, gradients.row(slot));
    };
    while (optimiser.steps < schedule.steps) {
        gradients.fill(0);
        parallelFor(schedule.examplesPerStep, learnFrom);
        std::vector<float> mean(model.weights.size());
        for (int slot = 0; slot < schedule.examplesPerStep; ++slot)
            addScaled(gradients.row(slot), 1 / float(schedule.examplesPerStep), mean);
        optimiser.update(network.layout(), mean, rateAt(optimiser.steps, schedule), schedule.decay, model.weights);
        if (schedule.onStep)
            schedule.onStep(optimiser.steps,
                            std::accumulate(losses.begin(), losses.end(), 0.0) / schedule.examplesPerStep);
        if (checkpoint.isDue())
            checkpoint.save(model, optimiser);
        try {
            progress.report(double(optimiser.steps) / schedule.steps);
        } catch (const Cancelled&) {
            checkpoint.save(model, optimiser);
            throw;
        }
    }
}

double binaryLoss(float logOdds, float target, float weight, float& gradient) {
    gradient += weight * (1 / (1 + std::exp(-logOdds)) - target);
    return weight * (std::max(logOdds, 0.0F) - logOdds * target + std::log1p(std::exp(-std::abs(logOdds))));
}

} // namespace chordline
