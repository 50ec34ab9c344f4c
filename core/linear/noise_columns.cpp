#include "core/linear/noise_columns.h"

#include "core/data/cancelled.h"
#include "core/data/moments.h"
#include "core/data/random.h"

#include <algorithm>
#include <numeric>

namespace sentei {
namespace {

/// Least squares a column at a time, by modified Gram–Schmidt. Products are over the leading, training rows;
/// the other rows go through the same steps, which gives their residuals too.
class ColumnwiseFit {
public:
    ColumnwiseFit(std::vector<double> targets, int trainCount)
        : residuals_(std::move(targets)), trainCount_(trainCount) {
        add(std::vector(residuals_.size(), 1.0));
    }

    void add(std::vector<double> column) {
        const double before = product(column, column);
        for (const std::vector<double>& earlier : basis_) {
            removeFrom(column, earlier);
        }
        // What is left of a dependent column is only rounding.
        if (product(column, column) > 1e-26 * before) {
            removeFrom(residuals_, column);
            basis_.push_back(std::move(column));
        }
    }

    const std::vector<double>& residuals() const { return residuals_; }
    double trainSquares() const { return product(residuals_, residuals_); }
    double validationSquares() const {
        const auto first = residuals_.begin() + trainCount_;
        return std::inner_product(first, residuals_.end(), first, 0.0);
    }

private:
    double product(const std::vector<double>& first, const std::vector<double>& second) const {
        return std::inner_product(first.begin(), first.begin() + trainCount_, second.begin(), 0.0);
    }

    void removeFrom(std::vector<double>& column, const std::vector<double>& direction) const {
        const double share = product(column, direction) / product(direction, direction);
        std::ranges::transform(column, direction, column.begin(),
                               [share](double value, double along) { return value - share * along; });
    }

    std::vector<std::vector<double>> basis_;
    std::vector<double> residuals_;
    int trainCount_;
};

std::vector<double> valuesInRows(std::span<const double> values, const std::vector<int>& rows) {
    std::vector<double> taken(rows.size());
    std::ranges::transform(rows, taken.begin(), [&](int row) { return values[row]; });
    return taken;
}

} // namespace

NoiseColumnStudy studyNoiseColumns(std::span<const double> x, std::span<const double> y,
                                   const NoiseColumnOptions& options, const std::stop_token& stop) {
    constexpr std::uint64_t firstStream = 600'000;
    std::vector<int> kept = Random(options.seed, firstStream).permutation(static_cast<int>(x.size()));
    const int rowCount = std::min(static_cast<int>(kept.size()), options.mostRows);
    kept.resize(rowCount);
    const std::vector<double> keptX = valuesInRows(x, kept);
    const std::vector<double> keptY = valuesInRows(y, kept);
    if (rowCount < 3 || deviation(keptY) == 0) {
        return {};
    }

    NoiseColumnStudy study{.trainCount = (7 * rowCount + 5) / 10};
    const int fitCount = std::min(options.mostColumns, study.trainCount - 2) + 1;
    study.train.resize(fitCount);
    study.validation.resize(fitCount);
    double trainTotal = 0;
    double validationTotal = 0;
    for (int replicate = 0; replicate < options.replicates; ++replicate) {
        throwIfStopped(stop);
        Random random(options.seed, firstStream + 1 + replicate);
        const std::vector<int> order = random.permutation(rowCount);
        ColumnwiseFit fit(valuesInRows(keptY, order), study.trainCount);
        const double total = fit.trainSquares();
        trainTotal += total;
        validationTotal += fit.validationSquares();
        if (replicate == 0) {
            study.targets = valuesInRows(keptY, order);
        }

        std::vector<double>& own = study.trainByReplicate.emplace_back();
        std::vector<double> column = valuesInRows(keptX, order);
        for (int added = 0; added < fitCount; ++added) {
            fit.add(column);
            own.push_back(1 - fit.trainSquares() / total);
            study.train[added] += fit.trainSquares();
            study.validation[added] += fit.validationSquares();
            if (replicate == 0) {
                std::ranges::transform(study.targets, fit.residuals(),
                                       std::back_inserter(study.predictions.emplace_back()), std::minus());
            }
            std::ranges::generate(column, [&] { return random.normal(); });
        }
    }
    for (int added = 0; added < fitCount; ++added) {
        study.train[added] = 1 - study.train[added] / trainTotal;
        study.validation[added] = 1 - study.validation[added] / validationTotal;
    }
    return study;
}

} // namespace sentei
