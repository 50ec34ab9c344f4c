#pragma once

#include "core/linear/detail/quadratic.h"

#include <stop_token>

namespace sentei::detail {

double largestSingularValue(const Quadratic& loss, const std::stop_token& stop);
/// The largest over the least, for independent columns.
double conditionNumber(const Quadratic& loss, const std::stop_token& stop);

} // namespace sentei::detail
