#include "core/tree/detail/grower.h"

#include "core/data/cancelled.h"
#include "core/tree/detail/squared_error.h"
#include "core/tree/route.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sentei::detail {

bool mayLeaveRowsUnplaced(const Table& features, const SortedColumns& sorted, int column) {
    const RankedRows rows = sorted[column].listed;
    return features.columns[column].isCategory() || (!rows.empty() && rows.back().rank == gapRank);
}

Grower::Grower(const Table& features, const SortedColumns& sorted, const Column& target,
               std::span<const int> rows, const TreeOptions& options, PredictsFor use)
    : features_(&features), sorted_(&sorted), use_(use), partition_(features, rows), sides_(rows.size()),
      splitter_(makeSplitter(features, target, options)), surrogates_(features, partition_, sides_),
      draws_(sorted.count()), tree_{.options = options,
                                    .classCount = static_cast<int>(target.levels.size()),
                                    .unit = target.isCategory() ? 1 : safeUnit(target)} {}

Tree Grower::growFully(const std::stop_token& stop) && {
    addRoot(nullptr);
    return splitEveryBud(stop);
}

Tree Grower::splitEveryBud(const std::stop_token& stop) {
    while (!buds_.empty()) {
        throwIfStopped(stop);
        const Bud bud = buds_.back();
        buds_.pop_back();
        makeSplit(bud);
    }
    return std::move(tree_);
}

Tree Grower::growAtRandom(ColumnDraws draws, const RankTable* ranks, const std::stop_token& stop) && {
    draws_ = std::move(draws);
    // A regression tree comes close to the most nodes that it can have, and moving them costs fresh pages.
    if (tree_.classCount == 0) {
        tree_.nodes.reserve(2 * sides_.size() / std::max(tree_.options.minLeaf, 1));
    }
    addRoot(ranks);
    return splitEveryBud(stop);
}

Tree Grower::growBestFirst(int leaves, const std::stop_token& stop) && {
    splitsLeft_ = leaves - 1;
    addRoot(nullptr);
    while (!buds_.empty() && splitsLeft_ > 0) {
        throwIfStopped(stop);
        makeSplit(takeBestBud(buds_, tree_.nodes.front().scaledTotalImpurity));
    }
    for (const Bud& bud : buds_) {
        tree_.nodes[bud.node].split = {};
    }
    return std::move(tree_);
}

void Grower::addRoot(const RankTable* ranks) {
    if (ranks != nullptr) {
        partition_.sortOnDemand(*ranks);
    } else {
        partition_.keepSorted(*sorted_);
    }
    addLeaf(-1, {.size = static_cast<int>(sides_.size())});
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

    findBestSplit(rows);
    if (best_.exists()) {
        node.split = best_.split;
        buds_.push_back({.node = index,
                         .rows = rows,
                         .scaledGain = splitter_->asShare(best_.gain) * node.scaledTotalImpurity,
                         .firstAbove = best_.firstAbove});
    }
    return index;
}

void Grower::findBestSplit(RowRange rows) {
    best_.gain = BestSplit().gain;
    best_.split.column = -1;
    draws_.searchNode([&](int column) {
        splitter_->improve(best_, column, partition_.inColumn(column, rows));
        return best_.exists();
    });
}

void Grower::makeSplit(Bud bud) {
    --splitsLeft_;
    chooseSides(bud);
    RowRange leftRows = bud.rows;
    leftRows.size = partition_.divideRows(bud.rows, sides_);
    RowRange rightRows{.begin = bud.rows.begin + leftRows.size, .size = bud.rows.size - leftRows.size};
    if (hasRoomToSplit(std::max(leftRows.size, rightRows.size), tree_.nodes[bud.node].depth + 1)) {
        rightRows.slot = partition_.divideColumns(bud.rows);
    }
    const int left = addLeaf(bud.node, leftRows);
    const int right = addLeaf(bud.node, rightRows);
    tree_.nodes[bud.node].left = left;
    tree_.nodes[bud.node].right = right;
}

void Grower::chooseSides(const Bud& bud) {
    TreeNode& node = tree_.nodes[bud.node];
    const RowRange range = bud.rows;
    const std::span<const int> rows = partition_.rows(range);
    const NodeColumn inColumn = partition_.inColumn(node.split.column, range);
    const RankedRows inOrder = inColumn.listed;
    const Column& column = features_->columns[node.split.column];

    std::ranges::fill(std::span(sides_).first(range.size), Side::Left);
    SideCounts sent{.left = inColumn.floorRows};
    const auto send = [&](RankedRows stretch, Side side) {
        sent.add(side, static_cast<int>(stretch.size()));
        for (const RankedRow ranked : side == Side::Left ? RankedRows() : stretch) {
            sides_[ranked.place] = side;
        }
    };
    if (column.isCategory()) {
        splitIntoRuns(inOrder, levels_);
        for (const RankedRows level : levels_) {
            send(level, node.split.sideOf(column.values[rows[level.front().place]]));
        }
    } else {
        const RankedRows present = withoutGaps(inOrder);
        send(present.first(bud.firstAbove), Side::Left);
        send(present.subspan(bud.firstAbove), Side::Right);
        send(inOrder.subspan(present.size()), node.split.gaps);
    }

    node.majority = sent.majority();
    if (needsSurrogates(node.split.column)) {
        node.surrogates = surrogates_.find(range, node.split.column, sent, tree_.options.surrogates);
    }
    for (int place = 0, unplaced = range.size - sent.total(); unplaced > 0; ++place) {
        if (sides_[place] == Side::Unknown) {
            sides_[place] = turnAt(node, *features_, rows[place]).side;
            --unplaced;
        }
    }
}

bool Grower::hasRoomToSplit(int rows, int depth) const {
    return splitsLeft_ > 0 && rows / 2 >= tree_.options.minLeaf && depth < tree_.options.maxDepth;
}

bool Grower::needsSurrogates(int column) const {
    if (tree_.options.gaps != GapStrategy::Surrogate || tree_.options.surrogates <= 0) {
        return false;
    }
    return use_ == PredictsFor::AnyTable || mayLeaveRowsUnplaced(*features_, *sorted_, column);
}

bool ranksAreQuicker(const Table& features, const SortedColumns& sorted, int columns) {
    // A search for surrogates reads all p columns, and follows about 1/p of the splits for each column that
    // needs it.
    int searched = columns;
    for (int column = 0; column < sorted.count(); ++column) {
        searched += mayLeaveRowsUnplaced(features, sorted, column) ? 1 : 0;
    }
    return sortingOnDemandPays(sorted, searched);
}

void requireTargets(const Sample& sample) {
    const auto isFinite = [](double y) { return std::isfinite(y); };
    if (sample.rowCount() == 0 || !std::ranges::all_of(sample.target.values, isFinite)) {
        throw std::invalid_argument("a tree needs at least one row, and a target in every row");
    }
}

} // namespace sentei::detail
