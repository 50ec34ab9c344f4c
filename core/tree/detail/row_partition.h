#pragma once

#include "core/tree/detail/rank_table.h"
#include "core/tree/sorted_columns.h"
#include "core/tree/tree.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// A node's stretch of a `RowPartition`.
struct RowRange {
    int begin = 0;
    int size = 0;
    /// Which of the partition's sets of stretches, one a column, holds its listed rows.
    int slot = 0;
};

/// The training rows, arranged so that each node's lie together, and the order of a node's rows in any
/// column.
class RowPartition {
public:
    /// `rows` rise, and one that is listed twice counts twice. The root is {0, rows.size(), 0}.
    /// `features` must outlive the partition.
    RowPartition(const Table& features, std::span<const int> rows);
    RowPartition(const RowPartition&) = delete;
    RowPartition& operator=(const RowPartition&) = delete;

    std::span<const int> rows(RowRange node) const { return std::span(rows_).subspan(node.begin, node.size); }

    // Call one of these three before any division; its argument must outlive the partition.

    /// Every column stays sorted from node to node.
    void keepSorted(const SortedColumns& sorted);
    /// Each is sorted when it is asked for.
    void sortOnDemand(const RankTable& ranks) { ranks_ = &ranks; }
    /// Each is picked from the table's, for rows that neither repeat nor will be divided.
    void filterOnDemand(const SortedColumns& sorted);

    /// Valid until the next call.
    NodeColumn inColumn(int column, RowRange node) {
        if (ranks_ != nullptr) {
            return ranks_->order(column, rows(node), scratch_);
        }
        const RankedRows stretch =
            placeOfRow_.empty() ? stretches_[firstStretch(node) + column] : filter(column);
        return {.listed = stretch,
                .floorRows = node.size - static_cast<int>(stretch.size()),
                .floor = (*sorted_)[column].floor};
    }

    /// Moves the left child's rows to the front of `rows(node)`, and gives their number.
    /// `sides` has the side of each of those rows in turn.
    int divideRows(RowRange node, std::span<const Side> sides);
    /// Then does the same in every column, which only children that will be searched need. The left child
    /// takes over the node's slot, and the right child's is returned.
    int divideColumns(RowRange node);

private:
    using Stretch = std::span<RankedRow>;

    std::size_t firstStretch(RowRange node) const {
        return static_cast<std::size_t>(node.slot) * sorted_->count();
    }
    RankedRows filter(int column);
    void listEveryRow();
    void listChosenRows();

    const Table* features_;
    const SortedColumns* sorted_ = nullptr;
    const RankTable* ranks_ = nullptr;
    std::vector<int> rows_;
    /// For filtering; −1 for the table's other rows.
    std::vector<int> placeOfRow_;
    RankTable::Scratch scratch_;
    /// The listed rows of each column in turn.
    std::vector<RankedRow> listed_;
    std::vector<Stretch> stretches_;
    int slotCount_ = 1;
    /// Of the node divided last: twice each row's place in its child, plus 1 for the right child.
    std::vector<unsigned> destinations_;
    std::vector<int> rightRows_;
    std::vector<RankedRow> rightRankedRows_;
};

} // namespace sentei::detail
