#include "core/tree/detail/grower.h"

#include "core/data/cancelled.h"
#include "core/tree/detail/squared_error.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sentei::detail {

Grower::Grower(const Table& features, const SortedColumns& sorted, const Column& target,
               std::span<const int> rows, const TreeOptions& options, PredictsFor use)
    : features_(&features), sorted_(&sorted), use_(use), partition_(sorted, rows), sides_(rows.size()),
      splitter_(makeSplitter(features, target, options)), surrogates_(features, partition_, sides_),
      tree_{.options = options,
            .classCount = static_cast<int>(target.levels.size()),
            .unit = target.isCategory() ? 1 : safeUnit(target)} {
    addLeaf(-1, {.size = static_cast<int>(rows.size())});
}

Tree Grower::growFully(const std::stop_token& stop) && {
    while (!buds_.empty()) {
        throwIfStopped(stop);
        const Bud bud = buds_.back();
        buds_.pop_back();
        makeSplit(bud);
    }
    return std::move(tree_);
}

int Grower::addLeaf(int parent, RowRange rows) {
    const auto index = static_cast<int>(tree_.nodes.size());
    const int depth = parent < 0 ? 0 : tree_.nodes[parent].depth + 1;
    TreeNode& node = tree_.nodes.emplace_back();
    node.parent = parent;
    node.depth = depth;
    if (!splitter_->enter(partition_.rows(rows), node) || !hasRoomToSplit(rows.size, depth)) {
        return index;
    }

    best_.gain = BestSplit().gain;
    best_.split.column = -1;
    for (int column = 0; column < sorted_->count(); ++column) {
        splitter_->improve(best_, column, partition_.inColumn(column, rows));
    }
    if (best_.exists()) {
        node.split = best_.split;
        buds_.push_back({.node = index, .rows = rows});
    }
    return index;
}

void Grower::makeSplit(Bud bud) {
    chooseSides(tree_.nodes[bud.node], bud.rows);
    const int leftRows = partition_.divideRows(bud.rows, sides_);
    const int rightRows = bud.rows.size - leftRows;
    if (hasRoomToSplit(std::max(leftRows, rightRows), tree_.nodes[bud.node].depth + 1)) {
        partition_.divideColumns(bud.rows);
    }
    const int left = addLeaf(bud.node, {.begin = bud.rows.begin, .size = leftRows});
    const int right = addLeaf(bud.node, {.begin = bud.rows.begin + leftRows, .size = rightRows});
    tree_.nodes[bud.node].left = left;
    tree_.nodes[bud.node].right = right;
}

void Grower::chooseSides(TreeNode& node, RowRange range) {
    const std::span<const int> rows = partition_.rows(range);
    const RankedRows inOrder = partition_.inColumn(node.split.column, range);
    const Column& column = features_->columns[node.split.column];
    const auto sideOf = [&](RankedRow ranked) {
        return node.split.sideOf(column.values[rows[ranked.place]]);
    };

    // The question is asked once for each stretch of rows that must share an answer.
    if (column.isCategory()) {
        splitIntoRuns(inOrder, stretches_);
    } else {
        const RankedRows present = withoutGaps(inOrder);
        const auto cut = std::ranges::partition_point(
            present, [&](RankedRow ranked) { return sideOf(ranked) == Side::Left; });
        stretches_ = {{present.begin(), cut}, {cut, present.end()}, inOrder.subspan(present.size())};
        std::erase_if(stretches_, [](RankedRows stretch) { return stretch.empty(); });
    }
    SideCounts sent;
    for (const RankedRows stretch : stretches_) {
        const Side side = sideOf(stretch.front());
        sent.add(side, static_cast<int>(stretch.size()));
        for (const RankedRow ranked : stretch) {
            sides_[ranked.place] = side;
        }
    }

    node.majority = sent.majority();
    if (needsSurrogates(node.split.column)) {
        node.surrogates = surrogates_.find(range, node.split.column, sent, tree_.options.surrogates);
    }
    // The rows that the split could not place are its gaps, which sort last.
    for (const RankedRow ranked : inOrder.subspan(sent.total())) {
        sides_[ranked.place] = turnAt(node, *features_, rows[ranked.place]).side;
    }
}

bool Grower::hasRoomToSplit(int rows, int depth) const {
    return rows / 2 >= tree_.options.minLeaf && depth < tree_.options.maxDepth;
}

bool Grower::needsSurrogates(int column) const {
    if (tree_.options.gaps != GapStrategy::Surrogate || tree_.options.surrogates <= 0) {
        return false;
    }
    return use_ == PredictsFor::AnyTable || features_->columns[column].isCategory() ||
           (*sorted_)[column].back().rank == gapRank;
}

void requireTargets(const Sample& sample) {
    const auto isFinite = [](double y) { return std::isfinite(y); };
    if (sample.rowCount() == 0 || !std::ranges::all_of(sample.target.values, isFinite)) {
        throw std::invalid_argument("a tree needs at least one row, and a target in every row");
    }
}

} // namespace sentei::detail
