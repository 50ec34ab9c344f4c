#pragma once

#include "core/linear/detail/quadratic.h"

#include <stop_token>

namespace sentei::detail {

/// Whether some direction d has sᵢ xᵢᵀd ≥ 0 for every row, and > 0 for at least one. The likelihood has a
/// maximum just when there is none (Albert and Anderson's condition). No row of `x` may be all zeros.
bool hasSeparatingDirection(const Matrix& x, const Vector& signs, const std::stop_token& stop);

} // namespace sentei::detail
