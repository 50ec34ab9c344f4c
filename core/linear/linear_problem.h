#pragma once

#include "core/data/cross_validation.h"
#include "core/linear/intervals.h"
#include "core/linear/lasso_path.h"
#include "core/linear/linear_model.h"
#include "core/linear/penalty.h"
#include "core/linear/regression_table.h"
#include "core/linear/row_diagnostics.h"

#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace sentei {

// Least squares (ESL 3.2), ridge (3.4.1), the lasso (3.4.2) and the elastic net (3.4.3).

struct LinearOptions {
    /// Whether the penalty, and the least norm, see each column divided by its deviation over N.
    bool standardize = true;
    /// Each column of numbers x becomes x, x^2, …, x^degree.
    int degree = 1;

    bool operator==(const LinearOptions&) const = default;
};

struct LinearCv {
    CvCurve curve;
    /// False when the solver gave up in any fold.
    bool converged = true;
};

/// Minimises ½‖y − b − Xw‖² + λR(w) on one sample, for any penalty and any λ ≥ 0.
///
/// The N rows are reduced once to a D × D triangle, so a fit costs nothing in N. Copies share that state, and
/// any thread may use it. Whatever takes a stop token throws `Cancelled` once it is requested.
class LinearProblem {
public:
    /// Needs at least one row, a target of numbers and no gaps, or throws `std::invalid_argument`.
    /// A category becomes a 0/1 column for each level that occurs, but the first.
    explicit LinearProblem(Sample sample, const LinearOptions& options = {},
                           const std::stop_token& stop = {});

    /// The D coded columns: `x`, `x^2`, `column=level`.
    const std::vector<std::string>& columnNames() const;
    /// Each coded column's deviation over N. A coefficient times this is in standardised units.
    std::vector<double> deviations() const;
    /// Columns that do not vary. Their weight is always 0.
    std::vector<int> constantColumns() const;
    /// Every column that is a linear combination of the others and the intercept, constant ones aside.
    std::vector<int> dependentColumns(const std::stop_token& stop = {}) const;

    /// With no penalty or λ = 0, least squares, and of its solutions the one of least norm.
    LinearModel fit(const Penalty& penalty = {}, double lambda = 0, const std::stop_token& stop = {}) const;
    /// One fit for each λ, far quicker than one at a time. Give them falling.
    std::vector<LinearModel> fitEach(const Penalty& penalty, std::span<const double> lambdas,
                                     const std::stop_token& stop = {}) const;
    LassoPath lassoPath(const std::stop_token& stop = {}) const;

    /// `count` falling values, evenly spaced in the log: from the least λ that zeroes every weight down to
    /// 1e-4 of it or, where none does, from 100 times XᵀX's largest eigenvalue down to 1e-6 times it.
    std::vector<double> lambdaGrid(const Penalty& penalty, int count = 100) const;
    /// The mean squared error at each of the falling `lambdas`. A fold that trains on n of the N rows
    /// centres and scales by those rows, and uses λ·n/N.
    LinearCv crossValidate(const Penalty& penalty, std::span<const double> lambdas, const Folds& folds,
                           const std::stop_token& stop = {}) const;

    /// The table of the least-squares fit.
    RegressionTable regressionTable(const std::stop_token& stop = {}) const;
    /// Each training row's residual, leverage and influence in the least-squares fit. It costs N·D².
    RowDiagnostics diagnostics(const std::stop_token& stop = {}) const;
    /// The least-squares prediction and its intervals for each row of `features`, which is as for
    /// `LinearModel::predict`.
    std::vector<Forecast> forecast(const Table& features, double level,
                                   const std::stop_token& stop = {}) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

} // namespace sentei
