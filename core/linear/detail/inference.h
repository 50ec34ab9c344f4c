#pragma once

#include "core/linear/detail/reduction.h"
#include "core/linear/regression_table.h"

#include <stop_token>

namespace sentei::detail {

/// The coded columns whose weight differs between least-squares solutions.
std::vector<int> dependentColumns(const Reduction& reduction, const std::stop_token& stop);

RegressionTable regressionTable(const Coding& coding, const Reduction& reduction,
                                const std::stop_token& stop);

} // namespace sentei::detail
