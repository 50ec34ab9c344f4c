#include "core/tree/detail/compact_tree.h"

#include "core/tree/detail/read_ahead.h"
#include "core/tree/route.h"

#include <algorithm>
#include <numeric>
#include <utility>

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
    // The rows go down together, as in growing, so that each question is read once and asked of one column.
    std::vector<int> places(rows.size());
    std::iota(places.begin(), places.end(), 0);
    std::vector<int> spare(rows.size());
    std::vector<std::pair<int, std::span<int>>> pending{{0, places}};
    while (!pending.empty()) {
        const auto [index, inNode] = pending.back();
        pending.pop_back();
        const Node& node = nodes_[index];
        if (node.column < 0) {
            for (const int place : inNode) {
                reached[place] = index;
            }
            continue;
        }
        const std::size_t left = divide(node, features, rows, inNode, spare);
        if (left < inNode.size()) {
            pending.emplace_back(node.left + 1, inNode.subspan(left));
        }
        if (left > 0) {
            pending.emplace_back(node.left, inNode.first(left));
        }
    }
    return reached;
}

std::vector<double> CompactTree::predict(const Table& features, std::span<const int> rows) const {
    std::vector<double> values(rows.size());
    std::ranges::transform(leavesOf(features, rows), values.begin(),
                           [&](int leaf) { return nodes_[leaf].value; });
    return values;
}

std::size_t CompactTree::divide(Node node, const Table& features, std::span<const int> rows,
                                std::span<int> places, std::span<int> spare) const {
    const std::span<const double> values = features.columns[node.column].values;
    const auto ask = [&](std::size_t i) {
        const int row = rows[places[i]];
        bool goesRight = values[row] > node.value;
        if (node.byLevels || isGap(values[row])) [[unlikely]] {
            const Side side =
                node.full < 0 ? node.majority : turnAt(fullNodes_[node.full], features, row).side;
            goesRight = side == Side::Right;
        }
        return std::pair(places[i], static_cast<std::size_t>(goesRight));
    };
    // Each place is written to both sides, so that nothing branches.
    std::size_t left = 0;
    std::size_t right = 0;
    forEachReadingAhead(places.size(), ask, [&](std::pair<int, std::size_t> answer) {
        const auto [place, goesRight] = answer;
        places[left] = place;
        spare[right] = place;
        left += 1 - goesRight;
        right += goesRight;
    });
    std::ranges::copy(spare.first(right), places.subspan(left).begin());
    return left;
}

} // namespace sentei::detail
