#pragma once

#include "core/linear/detail/logistic_rows.h"
#include "core/linear/logistic_problem.h"

#include <stop_token>

namespace sentei::detail {

/// `model` is the unpenalised fit to `rows`, which are all of their design's.
WaldTable waldTests(const LogisticRows& rows, const LogisticModel& model, const std::stop_token& stop);

} // namespace sentei::detail
