#pragma once

#include "core/linear/detail/reduction.h"

#include <stop_token>

namespace sentei::detail {

/// Of the loss's X.
double largestSingularValue(const Reduction& reduction, const std::stop_token& stop);
/// The largest over the least, with each column scaled to length 1. They must be independent.
double conditionNumber(const Reduction& reduction, const std::stop_token& stop);

} // namespace sentei::detail
