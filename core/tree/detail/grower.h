#pragma once

#include "core/tree/detail/column_draws.h"
#include "core/tree/detail/row_partition.h"
#include "core/tree/detail/splitter.h"
#include "core/tree/detail/surrogate_search.h"
#include "core/tree/detail/tolerance.h"
#include "core/tree/tree.h"

#include <algorithm>
#include <limits>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

namespace sentei::detail {

/// The rows that a tree will be asked about.
enum class PredictsFor {
    AnyTable,
    /// Only rows with gaps where its own table has them. A complete column of numbers needs no surrogates.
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
    /// The same, but each node searches only the columns that it draws. `ranks`, which may be null, changes
    /// only the speed: see `ranksAreQuicker`.
    Tree growAtRandom(ColumnDraws draws, const RankTable* ranks, const std::stop_token& stop) &&;
    /// Always makes the split of greatest gain, the oldest leaf's on a tie, until there are `leaves` leaves.
    Tree growBestFirst(int leaves, const std::stop_token& stop) &&;

private:
    /// A leaf that has a split, not yet made.
    struct Bud {
        int node = 0;
        RowRange rows;
        /// Over `Tree::unit`², so that it compares across nodes.
        double scaledGain = 0;
        /// As in `BestSplit`.
        int firstAbove = 0;
    };

    void addRoot(const RankTable* ranks);
    Tree splitEveryBud(const std::stop_token& stop);
    /// Adds a leaf, and lists it in `buds_` with its best split if it has one.
    int addLeaf(int parent, RowRange rows);
    void findBestSplit(RowRange rows);
    void makeSplit(Bud bud);
    /// Sets `sides_` for the node's rows, finding the node's majority and surrogates on the way.
    void chooseSides(const Bud& bud);
    bool hasRoomToSplit(int rows, int depth) const;
    bool needsSurrogates(int column) const;

    const Table* features_;
    const SortedColumns* sorted_;
    PredictsFor use_;
    RowPartition partition_;
    std::vector<Side> sides_;
    std::vector<RankedRows> levels_;
    std::unique_ptr<Splitter> splitter_;
    SurrogateSearch surrogates_;
    ColumnDraws draws_;
    int splitsLeft_ = std::numeric_limits<int>::max();
    BestSplit best_;
    std::vector<Bud> buds_;
    Tree tree_;
};

/// Removes the bud of greatest gain, the oldest on a tie. There is at least one.
template <class Bud>
Bud takeBestBud(std::vector<Bud>& buds, double rootImpurity) {
    const double least =
        std::ranges::max(buds, {}, &Bud::scaledGain).scaledGain - treeTieShare * rootImpurity;
    const auto chosen = std::ranges::find_if(buds, [&](const Bud& bud) { return !(bud.scaledGain < least); });
    const Bud bud = *chosen;
    buds.erase(chosen);
    return bud;
}

/// Whether a split on the column can meet a row of its own table that it cannot place.
bool mayLeaveRowsUnplaced(const Table& features, const SortedColumns& sorted, int column);

/// Whether trees for their own table, whose nodes draw so many columns, grow quicker by ordering only those
/// than by keeping every column sorted.
bool ranksAreQuicker(const Table& features, const SortedColumns& sorted, int columns);

/// Throws `std::invalid_argument` unless the sample has rows, each with a finite target.
void requireTargets(const Sample& sample);

} // namespace sentei::detail
