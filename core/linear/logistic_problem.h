#pragma once

#include "core/linear/linear_problem.h"
#include "core/linear/logistic_model.h"

#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei {

// Logistic regression (ESL 4.4.1), its Wald tests (4.4.3) and its penalties (4.4.4 and 18.4).

struct LogisticCv {
    /// The mean of −2 log p(yᵢ) over the held-out rows. It is what chooses λ.
    CvCurve deviance;
    CvCurve errorRate;
    /// False when any fold's fit did not converge.
    bool converged = true;
};

/// Standard errors from the inverse of XᵀWX, W = diag(p(1 − p)). Each `t` is Wald's z, and `p` is from the
/// normal. They are `gap` for a constant or dependent column, and for a fit that did not converge.
struct WaldTable {
    Estimate intercept;
    std::vector<Estimate> coefficients;
};

/// Minimises −Σ log p(yᵢ) + λR(w) on one sample, for any penalty and any λ ≥ 0. Zeros are exact.
///
/// Copies share their state, and any thread may use it. Whatever takes a stop token throws `Cancelled` once
/// it is requested. A fit holds the N × D coded cells in memory.
class LogisticProblem {
public:
    /// Called after each λ that is fitted. Folds call it from several threads.
    using Tick = std::function<void()>;

    /// Needs at least one row, a target of two levels and no gaps, or throws `std::invalid_argument`.
    /// The second level is the positive class. Columns are coded as by a `LinearProblem`.
    explicit LogisticProblem(Sample sample, const LinearOptions& options = {},
                             const std::stop_token& stop = {});

    /// Least squares on the target as 0 and 1. It also tells of the coded columns, which the two share: their
    /// names and deviations, and which are constant or dependent.
    const LinearProblem& leastSquares() const;
    /// The deviance of the intercept alone.
    double nullDeviance() const;

    /// With no penalty or λ = 0, maximum likelihood, and of its solutions the one of least norm.
    LogisticModel fit(const Penalty& penalty = {}, double lambda = 0, const std::stop_token& stop = {}) const;
    /// One fit for each λ, each started from the last. Give them falling.
    std::vector<LogisticModel> fitEach(const Penalty& penalty, std::span<const double> lambdas,
                                       const std::stop_token& stop = {}, const Tick& tick = {}) const;
    /// The iterates of Newton's method, from the intercept alone to the fit.
    std::vector<LogisticModel> newtonSteps(const Penalty& penalty = {}, double lambda = 0,
                                           const std::stop_token& stop = {}) const;

    /// As `LinearProblem::lambdaGrid`: the same λ zeroes every weight of both.
    std::vector<double> lambdaGrid(const Penalty& penalty, int count = 100) const;
    /// At each of the falling `lambdas`. A fold that trains on n of the N rows centres and scales by those
    /// rows, and uses λ·n/N.
    LogisticCv crossValidate(const Penalty& penalty, std::span<const double> lambdas, const Folds& folds,
                             const std::stop_token& stop = {}, const Tick& tick = {}) const;

    /// `model` is this problem's fit with no penalty.
    WaldTable waldTable(const LogisticModel& model, const std::stop_token& stop = {}) const;

private:
    struct State;
    std::shared_ptr<const State> state_;
};

/// As `LogisticProblem::crossValidate`, for features with gaps. Each fold fills them as a `GapFilling` of its
/// own training rows does.
LogisticCv crossValidateLogisticFilling(const Sample& sample, const LinearOptions& options,
                                        const Penalty& penalty, std::span<const double> lambdas,
                                        const Folds& folds, const std::stop_token& stop = {},
                                        const LogisticProblem::Tick& tick = {});

} // namespace sentei
