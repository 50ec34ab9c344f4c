#pragma once

#include "core/linear/detail/growing_fit.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace sentei::detail {

// Every search is of a loss whose columns and target have length 1.

struct SearchWatch {
    std::stop_token stop;
    /// May be empty.
    std::function<void(double)> progress;

    /// Tells the share done, or throws `Cancelled`.
    void reach(double share) const;
};

struct ColumnSets {
    /// From size 0. The columns of each are independent, and in no order.
    std::vector<std::vector<int>> bySize;
    std::int64_t examined = 0;
};

/// Whether one sum of squares is below another by more than rounding.
inline bool isClearlyBelow(double squares, double other) {
    return squares < other * (1 - 1e-11) - negligibleRss;
}

/// Up to `largestSize`, or the rank. On a tie, both keep the earlier column.
ColumnSets forwardSteps(const Quadratic& loss, int largestSize, const SearchWatch& watch);
ColumnSets backwardSteps(const Quadratic& loss, const SearchWatch& watch);

} // namespace sentei::detail
