#pragma once

#include "core/tree/weakest_link.h"

#include <algorithm>

namespace sentei::detail {

/// R(t): the node's risk as a leaf, over `Tree::unit`².
inline double scaledRisk(const TreeNode& node, PruneBy by) {
    if (by == PruneBy::Impurity || node.classCounts.empty()) {
        return node.scaledTotalImpurity;
    }
    return node.rows - std::ranges::max(node.classCounts, {}, &ClassCount::rows).rows;
}

/// One factor at a time, since the unit's square may not be a double.
inline double unscaledRisk(const Tree& tree, double scaled) {
    return scaled * tree.unit * tree.unit;
}

} // namespace sentei::detail
