#include "core/tree/ranked_splits.h"

#include "core/tree/detail/splitter.h"
#include "core/tree/route.h"
#include "core/tree/sorted_columns.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace sentei {
namespace {

std::vector<int> rowsReaching(const Tree& tree, const Sample& sample, int node) {
    std::vector<int> rows(sample.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    std::vector<int> upwards;
    for (int at = node; at > 0; at = tree.nodes[at].parent) {
        upwards.push_back(at);
    }
    for (; !upwards.empty(); upwards.pop_back()) {
        const TreeNode& parent = tree.nodes[tree.nodes[upwards.back()].parent];
        std::erase_if(rows, [&](int row) {
            return parent.child(turnAt(parent, sample.features, row).side) != upwards.back();
        });
    }
    return rows;
}

} // namespace

std::vector<RankedSplit> rankedSplits(const Tree& tree, const Sample& sample, int node) {
    const Sample inNode = takeRows(sample, rowsReaching(tree, sample, node));
    std::vector<int> rows(inNode.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    const auto splitter = detail::makeSplitter(inNode.features, inNode.target, tree.options);
    if (TreeNode summary; rows.empty() || !splitter->enter(rows, summary)) {
        return {};
    }

    const SortedColumns sorted(inNode.features);
    std::vector<RankedSplit> splits;
    for (int column = 0; column < sorted.count(); ++column) {
        detail::BestSplit best;
        splitter->improve(best, column, sorted[column]);
        if (best.exists()) {
            splits.push_back({.split = std::move(best.split), .gain = best.gain});
        }
    }

    const double margin = splitter->tieMargin();
    std::ranges::sort(splits, std::greater(), &RankedSplit::gain);
    for (auto first = splits.begin(); first != splits.end();) {
        const double least = first->gain - margin;
        const std::span tied(first, std::ranges::find_if(first, splits.end(), [&](const RankedSplit& other) {
                                 return other.gain < least;
                             }));
        std::ranges::sort(tied, {}, [](const RankedSplit& ranked) { return ranked.split.column; });
        for (RankedSplit& ranked : tied) {
            ranked.gain = ranked.gain > margin ? splitter->inTargetUnits(ranked.gain) : 0;
            ranked.rank = static_cast<int>(first - splits.begin()) + 1;
            ranked.isTied = tied.size() > 1;
        }
        first += std::ssize(tied);
    }
    return splits;
}

} // namespace sentei
