#pragma once

#include "core/linear/lasso_path.h"
#include "core/linear/subsets.h"

#include <span>
#include <vector>

namespace sentei {

// Choosing a subset's size (ESL 7.5, 7.7), and its price as a penalty (3.4.3).

/// A criterion at each size from 0, and the size that it prefers: the smaller on a tie.
struct SizeCriterion {
    std::vector<double> values;
    int choice = 0;
};

/// A size of N − 1 fits any target exactly, so its values are `gap` and it is never preferred. At a smaller
/// size, a perfect fit has an AIC and a BIC of −∞.
struct SizeCriteria {
    SizeCriterion aic;
    SizeCriterion bic;
    /// 1 − (RSS/(N − size − 1))/(TSS/(N − 1)).
    SizeCriterion adjustedRSquared;
};

/// `bySize` starts at size 0, here and below.
SizeCriteria sizeCriteria(std::span<const Subset> bySize, std::size_t rows);

/// The λ at which one size minimises ½RSS + λ‖w‖₀. There are none if `low` is above `high`.
struct PriceRange {
    double low = 0;
    /// Infinite at size 0.
    double high = 0;
};

PriceRange pricesOfSize(std::span<const Subset> bySize, int size);

/// The ways to choose `size` of `columns`.
double subsetCount(int columns, int size);
/// The models that a whole stepwise search tries, with the one that it starts from: 1 + D(D + 1)/2.
double stepwiseCount(int columns);

/// The columns, rising, that the lasso holds when its path first reaches each size from 0.
std::vector<std::vector<int>> lassoSubsets(std::span<const LassoKnot> knots);

} // namespace sentei
