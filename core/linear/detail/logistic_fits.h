#pragma once

#include "core/linear/detail/logistic_rows.h"
#include "core/linear/logistic_model.h"
#include "core/linear/penalty.h"

#include <functional>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei::detail {

struct LogisticFit {
    /// On the D + 1 columns of [1 X], giving the log-odds.
    std::vector<DoubleDouble> weights;
    double deviance = 0;
    bool converged = false;
    Separation separation = Separation::None;
};

struct LogisticRun {
    /// Settle for about six digits, which suffice to rank values of λ.
    bool isRough = false;
    /// Give the start and every iterate, rather than the last alone.
    bool keepsSteps = false;
    std::stop_token stop;
    /// See `LogisticProblem::Tick`.
    std::function<void()> tick;
};

/// One fit for each of `lambdas`. Throws `std::invalid_argument` for a λ or mix out of range.
std::vector<LogisticFit> logisticPath(const LogisticRows& rows, const Penalty& penalty,
                                      std::span<const double> lambdas, const LogisticRun& run);

} // namespace sentei::detail
