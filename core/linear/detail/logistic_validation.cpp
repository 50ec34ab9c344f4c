#include "core/linear/detail/logistic_validation.h"

#include "core/linear/detail/logistic_fits.h"
#include "core/linear/detail/logistic_solver.h"
#include "core/linear/detail/products.h"
#include "core/linear/detail/row_blocks.h"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <vector>

namespace sentei::detail {
namespace {

/// For each fit, summed over some rows.
struct HeldOutClasses {
    std::vector<double> deviance;
    std::vector<double> mistakes;
};

HeldOutClasses scoreClasses(const Design& design, std::span<const int> rows,
                            const std::vector<LogisticFit>& fits) {
    Matrix weights = Matrix::Zero(design.width(), std::ssize(fits));
    for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
        std::ranges::transform(fits[fit].weights, weights.col(fit).data(), &DoubleDouble::high);
    }
    HeldOutClasses sums{std::vector<double>(fits.size()), std::vector<double>(fits.size())};
    std::size_t first = 0;
    design.forEachPiece<Matrix>(rows, [&](const Matrix& piece) {
        for (Eigen::Index fit = 0; fit < weights.cols(); ++fit) {
            const Vector logOdds = product(piece, weights.col(fit));
            for (Eigen::Index row = 0; row < piece.rows(); ++row) {
                const bool isPositive = design.sample.target.values[rows[first + row]] == 1;
                const double z = logOdds[row];
                sums.deviance[fit] += 2 * logisticLoss(isPositive ? z : -z);
                sums.mistakes[fit] += (sigmoid(z) > 0.5) == isPositive ? 0 : 1;
            }
        }
        first += piece.rows();
    });
    return sums;
}

} // namespace

LogisticCv crossValidateLogistic(std::size_t rowCount, const DesignOfFold& designOf, const Penalty& penalty,
                                 std::span<const double> lambdas, const Folds& folds,
                                 const std::stop_token& stop, const LogisticProblem::Tick& tick) {
    if (folds.ofRow.size() != rowCount || folds.count < 2) {
        throw std::invalid_argument("cross-validation needs two folds or more, and one for each row");
    }
    const auto foldOf = [&](const RowSplit& rows) { return folds.ofRow[rows.test.front()]; };
    std::vector<std::vector<double>> mistakes(folds.count);
    std::atomic<bool> converged = true;
    const auto deviances = [&](const RowSplit& rows) {
        const std::shared_ptr<const Design> seen = designOf(rows);
        const Design& design = *seen;
        std::vector<int> isHeldOut(rowCount);
        for (const int row : rows.test) {
            isHeldOut[row] = 1;
        }
        const Reduction training = RowBlocks(design, isHeldOut, 2, stop).reduceWithout(1, {});
        std::vector<double> prices(lambdas.begin(), lambdas.end());
        for (double& price : prices) {
            price *= static_cast<double>(training.rowCount) / design.rowCount();
        }
        const std::vector<LogisticFit> fits =
            logisticPath({design, training, rows.train}, penalty, prices,
                         {.isRough = prices.size() > 1, .stop = stop, .tick = tick});
        if (!std::ranges::all_of(fits, &LogisticFit::converged)) {
            converged = false;
        }
        HeldOutClasses sums = scoreClasses(design, rows.test, fits);
        mistakes[foldOf(rows)] = std::move(sums.mistakes);
        return sums.deviance;
    };
    LogisticCv result{.deviance = crossValidate(folds, deviances, stop)};
    result.errorRate =
        crossValidate(folds, [&](const RowSplit& rows) { return mistakes[foldOf(rows)]; }, stop);
    result.converged = converged;
    return result;
}

} // namespace sentei::detail
