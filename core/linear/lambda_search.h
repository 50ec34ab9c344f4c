#pragma once

#include "core/linear/linear_problem.h"

#include <functional>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei {

// Choosing λ by cross-validation (ESL 7.10.1), with all that is learnt from the data inside the folds
// (7.10.2).

/// As `LinearProblem::crossValidate`, for features with gaps. Each fold fills them as a `GapFilling` of its
/// own training rows does.
LinearCv crossValidateFilling(const Sample& sample, const LinearOptions& options, const Penalty& penalty,
                              std::span<const double> lambdas, const Folds& folds,
                              const std::stop_token& stop = {});

/// The cross-validated error at each of some falling values of λ, always on the same folds.
using LambdaErrors = std::function<LinearCv(std::span<const double> lambdas)>;

struct LambdaSearch {
    /// The values that were tried, falling. `cv` has a candidate for each.
    std::vector<double> lambdas;
    LinearCv cv;
};

/// Tries the values of a `LinearProblem::lambdaGrid`. Where the last is best, and its error is above that of
/// λ = 0 by more than the standard error there, the grid goes on downward at the same spacing: until it is no
/// longer so, or for eight decades.
LambdaSearch searchLambdas(std::vector<double> grid, const LambdaErrors& errorsAt);

} // namespace sentei
