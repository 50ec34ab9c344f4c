#pragma once

#include "core/linear/detail/reduction.h"
#include "core/linear/penalty.h"

#include <optional>
#include <stop_token>

namespace sentei::detail {

struct Fit {
    /// On the D + 1 columns of [1 X].
    std::vector<DoubleDouble> weights;
    bool converged = true;
    /// Whether the weights have more digits than doubles would keep in predicting.
    bool isPrecise = false;
};

/// Throws `std::invalid_argument` for a λ or mix out of range. The fits below call it.
void requireValidPrices(const Penalty& penalty, std::span<const double> lambdas);

/// One fit for each of `lambdas` times `share`.
std::vector<Fit> fitEachLambda(const Reduction& reduction, const Penalty& penalty,
                               std::span<const double> lambdas, double share, const std::stop_token& stop);
/// The same by quicker solvers, unless some λ is beyond them.
std::optional<std::vector<Fit>> fitEachLambda(const NormalEquations& equations, const Penalty& penalty,
                                              std::span<const double> lambdas, double share,
                                              const std::stop_token& stop);

/// D + 1 fits at one λ: on no column, on the first, on the first two, and so on.
std::vector<Fit> fitLeadingColumns(const Reduction& reduction, const Penalty& penalty, double lambda,
                                   const std::stop_token& stop);

/// See `LinearProblem::lambdaGrid`.
std::vector<double> lambdaGrid(const Reduction& reduction, const Penalty& penalty, int count);

} // namespace sentei::detail
