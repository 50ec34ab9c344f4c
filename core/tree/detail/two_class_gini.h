#pragma once

#include "core/tree/detail/node_residuals.h"

namespace sentei::detail {

/// The criterion for Gini with two classes, where N·Q is twice the squared error of a 0/1 target. It gives
/// the splits of `ClassImpurity` by the quicker scan of regression.
class TwoClassGini : public NodeResiduals {
public:
    explicit TwoClassGini(const Column& target) : targets_(target.values) {}

    /// Fills in a node of so many rows, `ones` of them in the second class, and gives N·Q in the units of
    /// gains.
    static double describe(TreeNode& node, int count, int ones);

    double enter(std::span<const int> rows, TreeNode& node);
    double inTargetUnits(double gain) const;

private:
    std::span<const double> targets_;
};

} // namespace sentei::detail
