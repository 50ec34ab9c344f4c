#include "core/linear/subset_studies.h"

#include "core/data/cancelled.h"
#include "core/data/folds.h"
#include "core/data/parallel_for.h"
#include "core/data/random.h"
#include "core/linear/detail/stepwise.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <string>

namespace sentei {
namespace {

std::vector<double> normalDraws(const GeneratorOptions& options, int column) {
    constexpr std::uint64_t firstStream = 1'500'000;
    Random random(options.seed, firstStream + 1000 * options.replicate + column);
    std::vector<double> draws(options.rows);
    std::ranges::generate(draws, [&] { return random.normal(); });
    return draws;
}

/// Some rows of X and y, centred, with the columns scaled to length 1.
class CentredRows {
public:
    CentredRows(const detail::Quadratic& data, const std::vector<int>& rows)
        : loss_{data.x(rows, Eigen::all), data.y(rows)}, means_(loss_.x.colwise().mean().transpose()),
          targetMean_(loss_.y.mean()) {
        loss_.x.rowwise() -= means_.transpose();
        loss_.y.array() -= targetMean_;
        lengths_ = loss_.x.colwise().norm().transpose();
        loss_.x.array().rowwise() /= lengths_.transpose().array();
    }

    detail::ColumnSets select(int largestSize, const std::stop_token& stop) const {
        return detail::forwardSteps(loss_, largestSize, {stop});
    }

    /// Calls `use` with the columns, rising, the intercept and the weights of least squares on each set.
    template <typename Use>
    void fitEach(const detail::ColumnSets& sets, const Use& use) const {
        detail::GrowingFit fit(loss_);
        for (std::vector<int> columns : sets.bySize) {
            fit.moveTo(columns);
            std::ranges::sort(columns);
            const detail::Vector weights = fit.weights().cwiseQuotient(lengths_);
            use(columns, targetMean_ - means_.dot(weights), weights);
        }
    }

private:
    detail::Quadratic loss_;
    detail::Vector means_;
    double targetMean_;
    detail::Vector lengths_;
};

void addErrors(HeldOutFits& fits, const std::vector<double>& targets, const Folds& folds) {
    for (int fold = 0; fold < folds.count; ++fold) {
        const RowSplit rows = folds.split(fold);
        for (const int row : rows.test) {
            for (std::size_t size = 0; size < fits.error.size(); ++size) {
                fits.error[size] += std::pow(fits.predictions[size][row] - targets[row], 2) /
                                    static_cast<double>(targets.size());
            }
        }
    }
}

} // namespace

Sample subsetSample(SubsetPattern pattern, int columns, const GeneratorOptions& options) {
    constexpr std::array<double, trueSubsetSize> weights{1, 1, 0.5, 0.25};
    constexpr double decoyCorrelation = 0.92;
    Sample sample{.target = {"y", normalDraws(options, 0)}};
    std::vector<Column>& x = sample.features.columns;
    for (int column = 1; column <= columns; ++column) {
        x.push_back({'x' + std::to_string(column), normalDraws(options, column)});
    }
    for (int row = 0; row < options.rows; ++row) {
        double& y = sample.target.values[row];
        y *= options.noise;
        for (int column = 0; column < trueSubsetSize; ++column) {
            y += weights[column] * x.at(column).values[row];
        }
        if (pattern == SubsetPattern::Decoy) {
            const double sum = (x[0].values[row] + x[1].values[row]) / std::numbers::sqrt2;
            double& decoy = x.back().values[row];
            decoy = decoyCorrelation * sum + std::sqrt(1 - decoyCorrelation * decoyCorrelation) * decoy;
        }
    }
    return sample;
}

LeakTrial leakTrial(const LeakOptions& options, int replicate, const std::stop_token& stop) {
    constexpr std::uint64_t firstStream = 1'400'000;
    Random random(options.seed, firstStream + replicate);
    detail::Quadratic data{detail::Matrix(options.rows, options.columns), detail::Vector(options.rows)};
    std::generate_n(data.y.data(), data.y.size(), [&] { return random.normal(); });
    for (auto column : data.x.colwise()) {
        throwIfStopped(stop);
        std::generate_n(column.data(), column.size(), [&] { return random.normal(); });
    }

    const HeldOutFits blank{std::vector(options.largestSize + 1, std::vector<double>(options.rows)),
                            std::vector<double>(options.largestSize + 1)};
    LeakTrial trial{{data.y.begin(), data.y.end()}, blank, blank};
    std::vector<int> allRows(options.rows);
    std::iota(allRows.begin(), allRows.end(), 0);
    const CentredRows whole(data, allRows);
    const detail::ColumnSets chosenOnAll = whole.select(options.largestSize, stop);
    whole.fitEach(chosenOnAll,
                  [&](const std::vector<int>& /*columns*/, double intercept, const auto& weights) {
                      trial.trueError.push_back(1 + intercept * intercept + weights.squaredNorm());
                  });

    const Folds folds = randomFolds({"y", trial.targets}, options.folds, options.seed);
    parallelFor(folds.count, [&](int fold) {
        const RowSplit rows = folds.split(fold);
        const CentredRows training(data, rows.train);
        const auto predict = [&](const detail::ColumnSets& sets, HeldOutFits& fits) {
            training.fitEach(sets,
                             [&](const std::vector<int>& columns, double intercept, const auto& weights) {
                                 for (const int row : rows.test) {
                                     fits.predictions[columns.size()][row] =
                                         intercept + data.x(row, columns).dot(weights(columns));
                                 }
                             });
        };
        predict(chosenOnAll, trial.selectedBefore);
        predict(training.select(options.largestSize, stop), trial.selectedInside);
    });
    addErrors(trial.selectedBefore, trial.targets, folds);
    addErrors(trial.selectedInside, trial.targets, folds);
    return trial;
}

} // namespace sentei
