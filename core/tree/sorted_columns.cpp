#include "core/tree/sorted_columns.h"

#include "core/data/cancelled.h"
#include "core/detail/parallel_for.h"

#include <algorithm>
#include <utility>

namespace sentei {

SortedColumns::Order SortedColumns::orderOf(const Column& column) {
    using ValueAndRow = std::pair<double, int>;
    std::vector<ValueAndRow> present;
    std::vector<detail::RankedRow> gaps;
    present.reserve(column.values.size());
    for (int row = 0; row < std::ssize(column.values); ++row) {
        if (isGap(column.values[row])) {
            gaps.push_back({.place = row, .rank = detail::gapRank});
        } else {
            present.emplace_back(column.values[row], row);
        }
    }
    // Stable, so that sums over equal values run in the same order on every platform.
    std::ranges::stable_sort(present, {}, &ValueAndRow::first);

    Order order;
    if (!column.isCategory() && !present.empty()) {
        order.floor = present.front().first;
        order.floorRows = static_cast<int>(std::ranges::count(present, order.floor, &ValueAndRow::first));
    }
    order.listed.reserve(column.values.size() - order.floorRows);
    int rank = 0;
    for (std::size_t i = order.floorRows; i < present.size(); ++i) {
        const auto [value, row] = present[i];
        rank += i > 0 && value != present[i - 1].first ? 1 : 0;
        order.listed.push_back({.place = row, .rank = column.isCategory() ? static_cast<int>(value) : rank});
    }
    order.listed.insert(order.listed.end(), gaps.begin(), gaps.end());
    return order;
}

SortedColumns::SortedColumns(const Table& features, const std::stop_token& stop)
    : columns_(features.columns.size()) {
    detail::parallelFor(count(), [&](int column) {
        throwIfStopped(stop);
        columns_[column] = orderOf(features.columns[column]);
    });
}

} // namespace sentei
