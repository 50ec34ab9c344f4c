#include "core/tree/route.h"

namespace sentei {

Turn turnAt(const TreeNode& node, const Table& features, int row) {
    const auto sideBy = [&](const Split& split) {
        return split.sideOf(features.columns[split.column].values[row]);
    };
    if (const Side side = sideBy(node.split); side != Side::Unknown) {
        return {.side = side, .by = SentBy::Split};
    }
    for (int rank = 0; rank < std::ssize(node.surrogates); ++rank) {
        if (const Side side = sideBy(node.surrogates[rank].split); side != Side::Unknown) {
            return {.side = side, .by = SentBy::Surrogate, .surrogate = rank};
        }
    }
    return {.side = node.majority, .by = SentBy::Majority};
}

std::vector<int> routeOf(const Tree& tree, const Subtree& subtree, const Table& features, int row) {
    std::vector<int> route{0};
    while (subtree.isSplit(route.back())) {
        const TreeNode& node = tree.nodes[route.back()];
        route.push_back(node.child(turnAt(node, features, row).side));
    }
    return route;
}

std::vector<int> leavesOf(const Tree& tree, const Subtree& subtree, const Table& features) {
    std::vector<int> leaves(features.rowCount());
    for (int row = 0; row < std::ssize(leaves); ++row) {
        int at = 0;
        while (subtree.isSplit(at)) {
            const TreeNode& node = tree.nodes[at];
            const Side side = node.split.sideOf(features.columns[node.split.column].values[row]);
            at = node.child(side != Side::Unknown ? side : turnAt(node, features, row).side);
        }
        leaves[row] = at;
    }
    return leaves;
}

std::vector<double> predict(const Tree& tree, const Subtree& subtree, const Table& features) {
    std::vector<double> predictions;
    predictions.reserve(features.rowCount());
    for (const int leaf : leavesOf(tree, subtree, features)) {
        predictions.push_back(tree.nodes[leaf].value);
    }
    return predictions;
}

} // namespace sentei
