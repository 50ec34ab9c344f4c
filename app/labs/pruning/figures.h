#pragma once

#include "app/labs/common/chosen_tree.h"
#include "app/labs/pruning/lab.h"

#include <optional>

namespace sentei::labs::pruning_lab {

/// Train, test and cross-validated error along the path. A click sets α.
Plot errorByLeavesPlot(const ScoredPath& scored, bool isClassification, int leaves);

/// C_α of the path's subtrees as lines in α, with their lower envelope, and that of a tree cut by hand.
Plot costLinesPlot(const ScoredPath& scored, double alpha, const std::optional<TreeCost>& byHand);

/// The runner-up splits and the ties at a node, apart from its surrogates.
Grid nodeDetails(const Tree& tree, const Sample& sample, int node);

} // namespace sentei::labs::pruning_lab
