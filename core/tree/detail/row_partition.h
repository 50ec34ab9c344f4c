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
    /// A row that is listed twice counts twice. The root is {0, rows.size()}.
    RowPartition(const SortedColumns& sorted, std::span<const int> rows);

    std::span<const int> rows(RowRange node) const { return std::span(rows_).subspan(node.begin, node.size); }
    RankedRows inColumn(int column, RowRange node) const {
        return RankedRows(columns_[column]).subspan(node.begin, node.size);
    }

    /// Moves the left child's rows to the front of `rows(node)`, and gives their number.
    int divideRows(RowRange node, std::span<const Side> sideOfRow);
    /// The same for every column, which only children that will be searched need.
    void divideColumns(RowRange node, std::span<const Side> sideOfRow);

private:
    std::vector<int> rows_;
    std::vector<std::vector<RankedRow>> columns_;
    std::vector<int> spareRows_;
    std::vector<RankedRow> spareRankedRows_;
};

} // namespace sentei::detail
