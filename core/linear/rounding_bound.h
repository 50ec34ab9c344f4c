#pragma once

#include "core/linear/linear_problem.h"

#include <span>
#include <vector>

namespace sentei {

/// How far rounding b and w can move ŷ = b + Xw on the training rows.
class RoundingBound {
public:
    RoundingBound(const Sample& sample, const LinearOptions& options);

    /// Σⱼ |errorⱼ| maxᵢ |xᵢⱼ|, for the errors of b and then of each weight.
    double largestShift(std::span<const double> errors) const;

private:
    /// Of each column of [1 X], in units of 2 to the power of its exponent.
    std::vector<double> largestValues_;
    std::vector<int> exponents_;
};

} // namespace sentei
