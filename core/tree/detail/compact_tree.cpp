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
    constexpr std::size_t mostNodesToSweep = 40;
    const auto areNeighbours = [&] {
        int strays = 0;
        for (int place = 0; place < std::ssize(rows); ++place) {
            strays |= (rows[place] - place) ^ rows.front();
        }
        return strays == 0;
    };
    return nodes_.size() <= mostNodesToSweep && !rows.empty() && areNeighbours()
               ? leavesBySweeping(features, rows.front(), rows.size())
               : leavesByDividing(features, rows);
}

bool CompactTree::goesRight(const Node& node, const Table& features, int row) const {
    const double value = features.columns[node.column].values[row];
    if (!node.byLevels && !isGap(value)) {
        return value > node.value;
    }
    return (node.full < 0 ? node.majority : turnAt(fullNodes_[node.full], features, row).side) == Side::Right;
}

std::vector<int> CompactTree::leavesBySweeping(const Table& features, int firstRow,
                                               std::size_t rowCount) const {
    // As wide as the values, so that one vector instruction takes as many of each.
    std::vector<double> reached(rowCount);
    for (int index = 0; index < std::ssize(nodes_); ++index) {
        const Node& node = nodes_[index];
        if (node.column < 0) {
            continue;
        }
        const auto values = std::span(features.columns[node.column].values).subspan(firstRow, rowCount);
        const double here = index;
        const double left = node.left;
        if (node.full >= 0) {
            for (int place = 0; place < std::ssize(reached); ++place) {
                if (reached[place] == here) {
                    reached[place] = left + static_cast<int>(goesRight(node, features, firstRow + place));
                }
            }
            continue;
        }
        const double right = left + 1;
        const double threshold = node.value;
        const double ofGap = node.majority == Side::Left ? left : right;
        for (std::size_t place = 0; place < rowCount; ++place) {
            const double byValue = values[place] > threshold ? right : left;
            const double child = isGap(values[place]) ? ofGap : byValue;
            reached[place] = reached[place] == here ? child : reached[place];
        }
    }
    std::vector<int> leaves(rowCount);
    std::ranges::transform(reached, leaves.begin(), [](double node) { return static_cast<int>(node); });
    return leaves;
}

std::vector<int> CompactTree::leavesByDividing(const Table& features, std::span<const int> rows) const {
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
        // A forest's trees do not stay in the cache.
        prefetch(&nodes_[node.left]);
        prefetch(&nodes_[node.left + 1]);
        const std::size_t left = divide(node, features, rows, inNode, spare);
        // The right side comes first, as it did in growing, so the nodes are read in the order of memory.
        if (left > 0) {
            pending.emplace_back(node.left, inNode.first(left));
        }
        if (left < inNode.size()) {
            pending.emplace_back(node.left + 1, inNode.subspan(left));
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
        bool isRight = values[row] > node.value;
        if (node.byLevels || isGap(values[row])) [[unlikely]] {
            isRight = goesRight(node, features, row);
        }
        return std::pair(places[i], static_cast<std::size_t>(isRight));
    };
    // Each place is written to both sides, so that nothing branches.
    std::size_t left = 0;
    std::size_t right = 0;
    forEachReadingAhead(places.size(), ask, [&](std::pair<int, std::size_t> answer) {
        const auto [place, isRight] = answer;
        places[left] = place;
        spare[right] = place;
        left += 1 - isRight;
        right += isRight;
    });
    std::ranges::copy(spare.first(right), places.subspan(left).begin());
    return left;
}

} // namespace sentei::detail
