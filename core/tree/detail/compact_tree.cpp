#include "core/tree/detail/compact_tree.h"

#include "core/tree/route.h"

#include <algorithm>
#include <numeric>

namespace sentei::detail {

CompactTree::CompactTree(const Tree& tree) {
    nodes_.reserve(tree.nodes.size());
    for (const TreeNode& node : tree.nodes) {
        if (node.isLeaf()) {
            nodes_.push_back({.value = node.value});
            continue;
        }
        const Split& split = node.split;
        nodes_.push_back({.value = split.threshold,
                          .column = split.column,
                          .left = node.left,
                          .majority = node.majority,
                          .byLevels = !split.levels.empty()});
        if (!split.levels.empty() || split.gaps != Side::Unknown || !node.surrogates.empty()) {
            nodes_.back().full = static_cast<int>(fullNodes_.size());
            fullNodes_.push_back({.majority = node.majority, .split = split, .surrogates = node.surrogates});
        }
    }
    fullNodes_.shrink_to_fit();
}

std::vector<int> CompactTree::leavesOf(const Table& features, std::span<const int> rows) const {
    std::vector<int> reached(rows.size());
    // All rows take a step in turn. Their steps do not wait on one another, as those of one row would.
    std::vector<int> walking(nodes_.front().column < 0 ? 0 : rows.size());
    std::iota(walking.begin(), walking.end(), 0);
    while (!walking.empty()) {
        std::size_t stillWalking = 0;
        for (const int index : walking) {
            const Node& node = nodes_[reached[index]];
            const double x = features.columns[node.column].values[rows[index]];
            int next = node.left + static_cast<int>(x > node.value);
            if (node.byLevels || isGap(x)) {
                next = node.left +
                       static_cast<int>(sideBeyondThreshold(node, features, rows[index]) == Side::Right);
            }
            reached[index] = next;
            walking[stillWalking] = index;
            stillWalking += static_cast<std::size_t>(nodes_[next].column >= 0);
        }
        walking.resize(stillWalking);
    }
    return reached;
}

std::vector<double> CompactTree::predict(const Table& features, std::span<const int> rows) const {
    std::vector<double> values(rows.size());
    std::ranges::transform(leavesOf(features, rows), values.begin(),
                           [&](int leaf) { return nodes_[leaf].value; });
    return values;
}

Side CompactTree::sideBeyondThreshold(const Node& node, const Table& features, int row) const {
    return node.full < 0 ? node.majority : turnAt(fullNodes_[node.full], features, row).side;
}

} // namespace sentei::detail
