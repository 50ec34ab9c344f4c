#pragma once

#include "core/linear/detail/quadratic.h"

#include <stop_token>

namespace sentei::detail {

/// Moves `weights` to the exact minimum of the loss + l1‖w‖₁ + l2/2 ‖w‖², for l1 > 0 and l2 ≥ 0. That is a
/// lasso on X stacked over √l2·I, solved by an active-set method, which takes few steps from a neighbouring
/// problem's solution. Returns false if it gave up.
bool solveElasticNet(const Quadratic& loss, double l1, double l2, Vector& weights,
                     const std::stop_token& stop);

} // namespace sentei::detail
