#pragma once

#include "core/linear/detail/stepwise.h"

namespace sentei::detail {

/// The subset of least RSS of each size, up to the rank.
ColumnSets bestSubsets(const Quadratic& loss, const SearchWatch& watch);

} // namespace sentei::detail
