#pragma once

#include "core/linear/detail/design.h"

#include <stop_token>

namespace sentei::detail {

/// Mends the last column of a factor of those `rows` of [1 X y] that came through cross-products, in which a
/// nearly exact fit's residual is lost. It takes the residuals from the rows, in twice the precision.
PreciseMatrix withRefinedTarget(Matrix factor, const Design& design, std::span<const int> rows,
                                const std::stop_token& stop);

} // namespace sentei::detail
