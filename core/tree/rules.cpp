#include "core/tree/rules.h"

#include "core/tree/route.h"

#include <algorithm>

namespace sentei {

std::vector<Clause> clausesOf(const Tree& tree, int node) {
    std::vector<Clause> clauses;
    for (int child = node; child != 0; child = tree.nodes[child].parent) {
        const TreeNode& parent = tree.nodes[tree.nodes[child].parent];
        const Side side = parent.left == child ? Side::Left : Side::Right;
        // Further down, a bound on the same side is tighter, and a set of levels is a subset.
        const auto implies = [&](const Clause& later) {
            return later.split.column == parent.split.column &&
                   (later.side == side || !later.split.levels.empty());
        };
        if (std::ranges::none_of(clauses, implies)) {
            clauses.insert(clauses.begin(), {parent.split, side});
        }
    }
    return clauses;
}

std::vector<ColumnRange> rangesAllowed(std::span<const Clause> clauses, const Table& features,
                                       const ColumnRange& window) {
    std::vector<ColumnRange> ranges{window};
    const bool isCategory = window.column >= 0 && features.columns[window.column].isCategory();
    if (isCategory) {
        ranges.clear();
        for (int level = static_cast<int>(std::ceil(window.from)); level < window.to; ++level) {
            ranges.push_back({window.column, level - 0.5, level + 0.5});
        }
    }
    for (const Clause& clause : clauses) {
        if (clause.split.column != window.column) {
            continue;
        }
        if (isCategory) {
            std::erase_if(ranges, [&](const ColumnRange& level) {
                return clause.split.sideOf(level.from + 0.5) != clause.side;
            });
        } else if (clause.side == Side::Left) {
            ranges.front().to = std::min(ranges.front().to, clause.split.threshold);
        } else {
            ranges.front().from = std::max(ranges.front().from, clause.split.threshold);
        }
    }
    std::erase_if(ranges, [](const ColumnRange& range) { return range.from >= range.to; });
    return ranges;
}

std::vector<std::vector<double>> ruleColumns(const Tree& tree, const Table& features) {
    const std::vector<int> leaves = leavesOf(tree, Subtree(tree), features);
    std::vector columns(tree.nodes.size(), std::vector<double>(leaves.size()));
    for (std::size_t row = 0; row < leaves.size(); ++row) {
        for (int node = leaves[row]; node >= 0; node = tree.nodes[node].parent) {
            columns[node][row] = 1;
        }
    }
    return columns;
}

} // namespace sentei
