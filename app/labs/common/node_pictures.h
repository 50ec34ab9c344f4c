#pragma once

#include "app/labs/common/tree_diagrams.h"

#include <map>
#include <optional>

namespace sentei::labs {

using ui::NodePicture;

/// The pictures on one tree's cards. Each is made when it is first asked for, and serves every subtree.
class NodePictures {
public:
    /// For a split, its rows along its column; for a leaf, along the target. Empty where the sample is not
    /// what the tree was grown on, or there are more classes than colours.
    const NodePicture& of(const ShownTree& shown, int node);

private:
    const std::vector<int>& rowsAt(const ShownTree& shown, int node);
    NodePicture make(const ShownTree& shown, int node);

    std::map<int, std::vector<int>> rows_;
    /// By node, and whether it is split.
    std::map<std::pair<int, bool>, NodePicture> pictures_;
    /// The least and the greatest of a numeric target, which all leaves share as their scale.
    std::optional<std::pair<double, double>> targetRange_;
};

} // namespace sentei::labs
