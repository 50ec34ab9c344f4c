#pragma once

#include "core/tree/detail/row_partition.h"
#include "core/tree/tree.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// How many rows a split sends each way.
struct SideCounts {
    int left = 0;
    int right = 0;

    void add(Side side, int rows = 1) {
        left += side == Side::Left ? rows : 0;
        right += side == Side::Right ? rows : 0;
    }
    int total() const { return left + right; }
    Side majority() const { return left >= right ? Side::Left : Side::Right; }
};

/// Finds the splits on other columns that best mimic a chosen one.
class SurrogateSearch {
public:
    /// `sides` is where the chosen split sends each row of the node in hand, and `Unknown` for a row that
    /// lacks its column. All three must outlive the search.
    SurrogateSearch(const Table& features, RowPartition& partition, std::span<const Side> sides)
        : features_(&features), partition_(&partition), sides_(sides) {}

    /// Up to `limit` that beat going with the majority, best first. `sent` counts the node's known sides.
    std::vector<Surrogate> find(RowRange node, int chosenColumn, SideCounts sent, int limit);

private:
    /// The best split of a column.
    struct Mimic {
        int column = 0;
        int agreeing = 0;
        /// For numbers, the listed rows up to the threshold.
        int prefix = 0;
        bool reversed = false;
    };

    Mimic byThreshold(int column, const NodeColumn& rows, SideCounts sent) const;
    /// Leaves the sides in `levelSides_`.
    Mimic byLevels(int column, RankedRows rows, SideCounts sent);

    const Table* features_;
    RowPartition* partition_;
    std::span<const Side> sides_;
    std::vector<Mimic> mimics_;
    std::vector<RankedRows> levels_;
    std::vector<LevelSide> levelSides_;
};

} // namespace sentei::detail
