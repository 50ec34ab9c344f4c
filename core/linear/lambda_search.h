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

/// Tries the values of a `LinearProblem::lambdaGrid`, which may not be empty. Where the last is within a
/// standard error of the best, and λ = 0 beats the best by more than its own standard error, the grid goes on
/// downward at the same spacing: until λ = 0 no longer beats it so, or for eight decades.
LambdaSearch searchLambdas(std::vector<double> grid, const LambdaErrors& errorsAt);

} // namespace sentei
