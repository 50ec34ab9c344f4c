#pragma once

#include "app/labs/common/linear_rows.h"
#include "app/labs/path/lab.h"
#include "core/linear/lambda_search.h"

namespace sentei::labs::path_lab {

// The stages of fitting a penalised linear model to a table. An effect is a coefficient times its
// column's deviation: what one deviation of the column adds to ŷ, whatever its units.

struct LinearData {
    SplitSample sample;
    bool standardize = true;
    LinearProblem problem;
    /// Of the coded columns.
    QStringList names;
    /// The training rows before their gaps were filled, if they were.
    std::optional<Sample> withGaps;

    std::vector<double> effectsOf(const LinearModel& model) const;
};

struct CoefficientPaths {
    std::shared_ptr<const LinearData> data;
    Penalty penalty;
    /// For the lasso.
    std::optional<LassoPath> exact;
    /// The values that are cross-validated, falling.
    std::vector<double> grid;
    /// The grid and the knots within it, falling, with each one's effects.
    std::vector<double> lambdas;
    std::vector<std::vector<double>> effects;
    LinearModel leastSquaresModel;
    std::vector<double> leastSquares;
    /// The columns by falling weight along the path.
    std::vector<int> ranking;
    bool converged = true;

    LinearModel at(double lambda, const std::stop_token& stop) const;
};

/// These two throw `UserError`: for too many columns, and where no λ makes a difference.
LinearData linearData(const TableChoice& choice, LinearGaps gaps, bool standardize,
                      const std::stop_token& stop);
/// The curve is empty with fewer than two rows.
LambdaSearch crossValidatedGrid(const LinearData& data, const Penalty& penalty, int foldCount, int seed,
                                const std::stop_token& stop);

CoefficientPaths coefficientPaths(const Staged<LinearData>& data, const Penalty& penalty,
                                  const std::vector<double>& grid, const std::stop_token& stop);
/// On the same values of λ, with one feature multiplied by `factor`; none for −1.
CoefficientPaths rescaledPaths(const CoefficientPaths& measured, int feature, double factor,
                               const std::stop_token& stop);

} // namespace sentei::labs::path_lab
