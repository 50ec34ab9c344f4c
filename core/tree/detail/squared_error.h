#pragma once

#include "core/tree/detail/node_residuals.h"
#include "core/tree/tree.h"

#include <span>

namespace sentei::detail {

/// The unit in which squares of these targets are safe to add up: see `Tree::unit`.
double safeUnit(const Column& target);

/// The criterion for regression: N·Q = Σ(y − ȳ)². Each node works on its own centred and scaled copy of
/// its targets, so no choice depends on their scale or offset.
class SquaredError : public NodeResiduals {
public:
    explicit SquaredError(const Column& target);

    /// Turns to the node of these rows, fills in its value and impurity, and gives N·Q in the units of gains.
    double enter(std::span<const int> rows, TreeNode& node);
    double inTargetUnits(double gain) const;

private:
    std::span<const double> targets_;
    int unitExponent_;
    /// The residuals are over 2^exponent_.
    int exponent_ = 0;
};

} // namespace sentei::detail
