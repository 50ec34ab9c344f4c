#include "core/tree/detail/row_partition.h"

#include <algorithm>
#include <functional>

namespace sentei::detail {
namespace {

/// A stable partition. Sides are as good as random, so each item is written to both and nothing branches.
template <class Item, class RowOf>
int leftRowsFirst(std::span<Item> items, std::span<Item> spare, std::span<const Side> sideOfRow,
                  RowOf rowOf) {
    std::size_t left = 0;
    std::size_t right = 0;
    for (const Item item : items) {
        const auto goesLeft = static_cast<std::size_t>(sideOfRow[std::invoke(rowOf, item)] == Side::Left);
        items[left] = item;
        spare[right] = item;
        left += goesLeft;
        right += 1 - goesLeft;
    }
    std::ranges::copy(spare.first(right), items.subspan(left).begin());
    return static_cast<int>(left);
}

} // namespace

RowPartition::RowPartition(const SortedColumns& sorted, std::span<const int> rows)
    : rows_(rows.begin(), rows.end()), columns_(sorted.count()), spareRows_(rows.size()),
      spareRankedRows_(rows.size()) {
    if (columns_.empty()) {
        return;
    }
    std::vector<int> copies(sorted[0].size());
    for (const int row : rows) {
        ++copies[row];
    }
    for (int column = 0; column < sorted.count(); ++column) {
        columns_[column].resize(rows.size());
        auto next = columns_[column].begin();
        for (const RankedRow ranked : sorted[column]) {
            next = std::fill_n(next, copies[ranked.row], ranked);
        }
    }
}

int RowPartition::divideRows(RowRange node, std::span<const Side> sideOfRow) {
    return leftRowsFirst<int>(std::span(rows_).subspan(node.begin, node.size), spareRows_, sideOfRow,
                              std::identity());
}

void RowPartition::divideColumns(RowRange node, std::span<const Side> sideOfRow) {
    for (auto& column : columns_) {
        leftRowsFirst<RankedRow>(std::span(column).subspan(node.begin, node.size), spareRankedRows_,
                                 sideOfRow, [](RankedRow ranked) { return ranked.row; });
    }
}

} // namespace sentei::detail
