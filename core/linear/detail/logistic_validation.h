#pragma once

#include "core/linear/detail/design.h"
#include "core/linear/logistic_problem.h"

#include <span>
#include <stop_token>

namespace sentei::detail {

/// See `LogisticProblem::crossValidate`.
LogisticCv crossValidateLogistic(const Design& design, const Penalty& penalty, std::span<const double> lambdas,
                                 const Folds& folds, const std::stop_token& stop,
                                 const LogisticProblem::Tick& tick);

} // namespace sentei::detail
