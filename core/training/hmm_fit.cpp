#include "core/training/hmm_fit.h"

#include "core/recognition/ellis_weights.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>

namespace chordline {
namespace {

struct Moments {
    double count = 0;
    Eigen::VectorXd sum;
    Eigen::MatrixXd products;

    explicit Moments(int size) : sum(Eigen::VectorXd::Zero(size)), products(Eigen::MatrixXd::Zero(size, size)) {}

    void add(const Eigen::VectorXd& features) {
        ++count;
        sum += features;
        products.noalias() += features * features.transpose();
    }
};

void storeGaussian(const Moments& moments, View target) {
    const auto size = int(moments.sum.size());
    const Eigen::MatrixXd identity = Eigen::MatrixXd::Identity(size, size);
    const Eigen::VectorXd mean = moments.sum / moments.count;
    const Eigen::MatrixXd covariance = moments.products / moments.count - mean * mean.transpose() + 1e-6 * identity;
    const Eigen::MatrixXd whitening = covariance.llt().matrixL().solve(identity);
    const Eigen::VectorXd centre = whitening * mean;
    for (int column = 0; column < size; ++column) {
        for (int row = 0; row < size; ++row)
            target[row][column] = float(whitening(column, row));
        target[size][column] = float(centre[column]);
        target[size + 1][0] += float(std::log(whitening(column, column)));
    }
}

} // namespace

std::vector<float> fitHmm(const std::vector<Sequence>& sequences, const std::vector<int>& transposition) {
    const HmmWeights layout{sequences.front().features.columns()};
    std::vector<Moments> classes(ellisClassCount, Moments(layout.features));
    Moments everything(layout.features);
    Eigen::MatrixXd counts = Eigen::MatrixXd::Ones(ellisClassCount, ellisClassCount);
    for (const Sequence& sequence : sequences) {
        for (int beat = 0; beat < sequence.features.rows(); ++beat) {
            Eigen::VectorXd features =
                Eigen::Map<const Eigen::VectorXf>(sequence.features[beat], layout.features).cast<double>();
            int from = sequence.classes[std::max(0, beat - 1)];
            int to = sequence.classes[beat];
            everything.add(features);
            for (int key = 0; key < (transposition.empty() ? 1 : 12); ++key) {
                classes[to].add(features);
                counts(from, to) += beat > 0 ? 1 : 0;
                from = classUpASemitone(from);
                to = classUpASemitone(to);
                const Eigen::VectorXd before = features;
                for (int feature = 0; feature < int(transposition.size()); ++feature)
                    features[transposition[feature]] = before[feature];
            }
        }
    }

    std::vector<float> weights(layout.size());
    for (int index = 0; index < ellisClassCount; ++index) {
        const View gaussian = layout.gaussian(weights.data(), index);
        storeGaussian(classes[index].count > layout.features ? classes[index] : everything, gaussian);
        gaussian[layout.features + 1][1] = float(std::log(counts.row(index).sum() / counts.sum()));
        for (int to = 0; to < ellisClassCount; ++to)
            transitionTable(weights.data())[index][to] = float(std::log(counts(index, to) / counts.row(index).sum()));
    }
    return weights;
}

} // namespace chordline
