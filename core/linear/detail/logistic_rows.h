#pragma once

#include "core/linear/detail/reduction.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// Some rows of a design whose target is 0 or 1. Unlike least squares, the likelihood needs each of them at
/// every step, so their reduction gives only their means, deviations and rank.
struct LogisticRows {
    const Design& design;
    const Reduction& reduction;
    std::span<const int> rows;

    /// +1 for a positive row and −1 for a negative one.
    Vector signs() const;
    /// [1 X], with the varying columns centred and divided by their deviations.
    Matrix standardised() const;
    /// For each varying column, what turns it from standardised units into those that the penalty sees.
    Vector penaltyScales() const;
    /// The D + 1 weights on the design's [1 X], from b at the means and w in the units that the penalty sees.
    std::vector<DoubleDouble> inDesignUnits(double intercept, const Vector& weights) const;
};

} // namespace sentei::detail
