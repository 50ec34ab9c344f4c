#pragma once

#include "core/tree/subtree.h"
#include "core/tree/tree.h"

#include <vector>

// Cost-complexity pruning (ESL 9.2.2): minimise C_α = risk + α · leaves.

namespace sentei {

/// What a leaf's risk sums over its training rows. For regression both are the squared error.
enum class PruneBy {
    Error,   ///< The count of misclassified rows.
    Impurity ///< N·Q.
};

/// One subtree of the path.
struct PruningStep {
    /// The least α at which it minimises C_α.
    double alpha = 0;
    int leaves = 0;
    double risk = 0;
    /// α over the root's risk, which is rpart's `cp`. It does not depend on the target's scale.
    double relativeAlpha = 0;
};

/// The nested subtrees that minimise C_α as α rises.
struct PruningPath {
    PruneBy by = PruneBy::Error;
    /// By strictly rising α: from α = 0 and the smallest subtree with the full tree's risk, to the root
    /// alone.
    std::vector<PruningStep> steps;
    /// For each node, the first step at which it is no longer a split; 0 for a leaf of the full tree.
    std::vector<int> collapseStep;

    /// The step that is best at `alpha`; on a knot, the smaller tree.
    int stepAt(double alpha) const;
};

/// The exact path, in O(n log n) for n nodes. Links that tie collapse together.
PruningPath pruningPath(const Tree& tree, PruneBy by = PruneBy::Error);

Subtree subtreeAtStep(const Tree& tree, const PruningPath& path, int step);

/// The smallest subtree that minimises C_α, except that α = 0 gives the full tree.
Subtree subtreeAtAlpha(const Tree& tree, const PruningPath& path, double alpha);

/// The risk of a subtree, on the path or not: the sum over its leaves.
double riskOf(const Tree& tree, const Subtree& subtree, PruneBy by);

struct WeakestLinks {
    /// The risk that cutting them adds, for each leaf that it saves: the α at which they go.
    double price = gap;
    /// Those that tie, without any that lie under another. Empty for the root alone.
    std::vector<int> nodes;
};

/// The splits of a subtree, on the path or not, that pruning would undo next.
WeakestLinks weakestLinks(const Tree& tree, const Subtree& subtree, PruneBy by);

} // namespace sentei
