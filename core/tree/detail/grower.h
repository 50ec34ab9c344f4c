#pragma once

#include "core/tree/detail/row_partition.h"
#include "core/tree/detail/splitter.h"
#include "core/tree/detail/surrogate_search.h"
#include "core/tree/tree.h"

#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// The rows that a tree will be asked about.
enum class PredictsFor {
    AnyTable,
    /// Only rows of its own table, held out or not. A complete column of numbers then needs no surrogates.
    OwnTable
};

/// Grows one tree. Finding a node's split and making it are separate steps, so the order of growth is free.
class Grower {
public:
    /// Trains on `rows`, which rise and are at least one; a row listed twice counts twice.
    /// The tables must outlive the grower.
    Grower(const Table& features, const SortedColumns& sorted, const Column& target,
           std::span<const int> rows, const TreeOptions& options, PredictsFor use);

    /// Splits every node that can be split.
    Tree growFully(const std::stop_token& stop) &&;

private:
    /// A leaf that has a split, not yet made.
    struct Bud {
        int node = 0;
        RowRange rows;
    };

    /// Adds a leaf, and lists it in `buds_` with its best split if it has one.
    int addLeaf(int parent, RowRange rows);
    void makeSplit(Bud bud);
    /// Sets `sides_` for the node's rows, finding the node's majority and surrogates on the way.
    void chooseSides(TreeNode& node, RowRange range);
    bool hasRoomToSplit(int rows, int depth) const;
    bool needsSurrogates(int column) const;

    const Table* features_;
    const SortedColumns* sorted_;
    PredictsFor use_;
    RowPartition partition_;
    std::vector<Side> sides_;
    std::vector<RankedRows> stretches_;
    std::unique_ptr<Splitter> splitter_;
    SurrogateSearch surrogates_;
    BestSplit best_;
    std::vector<Bud> buds_;
    Tree tree_;
};

/// Throws `std::invalid_argument` unless the sample has rows, each with a finite target.
void requireTargets(const Sample& sample);

} // namespace sentei::detail
