#include "core/tree/sorted_columns.h"

#include "core/data/cancelled.h"
#include "core/detail/parallel_for.h"

#include <algorithm>
#include <utility>

namespace sentei {
namespace {

std::vector<detail::RankedRow> rowsByRank(const Column& column) {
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

    std::vector<detail::RankedRow> ranked;
    ranked.reserve(column.values.size());
    int rank = 0;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const auto [value, row] = present[i];
        rank += i > 0 && value != present[i - 1].first ? 1 : 0;
        ranked.push_back({.place = row, .rank = column.isCategory() ? static_cast<int>(value) : rank});
    }
    ranked.insert(ranked.end(), gaps.begin(), gaps.end());
    return ranked;
}

} // namespace

SortedColumns::SortedColumns(const Table& features, const std::stop_token& stop)
    : columns_(features.columns.size()) {
    detail::parallelFor(count(), [&](int column) {
        throwIfStopped(stop);
        columns_[column] = rowsByRank(features.columns[column]);
    });
}

} // namespace sentei
