#pragma once

#include "core/tree/sorted_columns.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// Each row's rank in each column. With it a node can sort just the columns that it searches, and by small
/// integers, which takes linear time.
class RankTable {
public:
    /// Working memory, which many sorts can share.
    struct Scratch {
        std::vector<RankedRow> rows;
        std::vector<RankedRow> spare;
        std::vector<int> starts;
    };

    explicit RankTable(const SortedColumns& sorted);

    /// The order of `rows` in a column, valid until `scratch` is used again. Equal values keep their order.
    NodeColumn order(int column, std::span<const int> rows, Scratch& scratch) const;

private:
    struct ColumnRanks {
        /// By row; negative at the floor.
        std::vector<int> ranks;
        /// Above every rank but that of gaps.
        int ceiling = 0;
        double floor = 0;
    };

    std::vector<ColumnRanks> columns_;
};

/// Whether sorting `searched` of the columns at each node costs less than keeping them all sorted.
bool sortingOnDemandPays(const SortedColumns& sorted, int searched);

} // namespace sentei::detail
