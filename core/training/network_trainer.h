#pragma once

#include "core/network/network.h"
#include "core/support/model.h"

#include <random>

namespace chordline {

struct Example {
    Matrix input;
    /// Returns the loss of an output, and adds its gradient to the second argument.
    std::function<double(const Matrix&, Matrix&)> loss;
};

/// Draws the example for one slot of a batch. It is called from several threads.
using ExampleSource = std::function<Example(int slot, std::mt19937& random)>;

struct Schedule {
    int steps = 0;
    int examplesPerStep = 0;
    float peakRate = 0;
    float decay = 0;
    unsigned seed = 1;
    /// Where the state is kept, every half minute and on cancelling. A run with the same data and schedule goes on from
    /// there, and ends with the same weights as one that was never stopped. Empty for none.
    QString checkpoint;
    /// Identifies the data, so that another run's checkpoint is not mistaken for this one's.
    QByteArray fingerprint;
    /// Receives each step's number and loss.
    std::function<void(int, double)> onStep;
};

/// Trains `model.weights`, from random ones if it has none. The result does not depend on the number of threads.
void trainNetwork(const Network& network, Model& model, const ExampleSource& examples, const Schedule& schedule,
                  const Progress& progress = {});

/// Cross-entropy of log odds against a probability; adds its gradient, times `weight`, to `gradient`.
double binaryLoss(float logOdds, float target, float weight, float& gradient);

} // namespace chordline
