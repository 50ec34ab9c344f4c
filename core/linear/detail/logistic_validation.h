#pragma once

#include "core/linear/detail/design.h"
#include "core/linear/logistic_problem.h"

#include <functional>
#include <memory>
#include <span>
#include <stop_token>

namespace sentei::detail {

/// All the rows, with a target of 0 and 1, as a fold sees them.
using DesignOfFold = std::function<std::shared_ptr<const Design>(const RowSplit&)>;

/// See `LogisticProblem::crossValidate`.
LogisticCv crossValidateLogistic(std::size_t rowCount, const DesignOfFold& designOf, const Penalty& penalty,
                                 std::span<const double> lambdas, const Folds& folds,
                                 const std::stop_token& stop, const LogisticProblem::Tick& tick);

} // namespace sentei::detail
