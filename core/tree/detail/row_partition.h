#pragma once

#include "core/tree/sorted_columns.h"
#include "core/tree/tree.h"

#include <span>
#include <vector>

namespace sentei::detail {

/// A node's stretch of a `RowPartition`.
struct RowRange {
    int begin = 0;
    int size = 0;
};

/// The training rows, arranged so that each node's lie together and stay sorted in every column.
class RowPartition {
public:
    /// `rows` rise, and one that is listed twice counts twice. The root is {0, rows.size()}.
    RowPartition(const SortedColumns& sorted, std::span<const int> rows);

    std::span<const int> rows(RowRange node) const { return std::span(rows_).subspan(node.begin, node.size); }
    RankedRows inColumn(int column, RowRange node) const {
        return RankedRows(columns_[column]).subspan(node.begin, node.size);
    }

    /// Moves the left child's rows to the front of `rows(node)`, and gives their number.
    /// `sides` has the side of each of those rows in turn.
    int divideRows(RowRange node, std::span<const Side> sides);
    /// Then does the same in every column, which only children that will be searched need.
    void divideColumns(RowRange node);

private:
    std::vector<int> rows_;
    std::vector<std::vector<RankedRow>> columns_;
    /// Of the node divided last: twice each row's place in its child, plus 1 for the right child.
    std::vector<unsigned> destinations_;
    std::vector<int> rightRows_;
    std::vector<RankedRow> rightRankedRows_;
};

} // namespace sentei::detail
