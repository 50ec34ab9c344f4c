#include "core/tree/detail/column_order.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace sentei::detail {

ColumnOrder::ColumnOrder(const Column& column) : floor_(std::numeric_limits<double>::infinity()) {
    std::vector<std::pair<double, int>> present;
    present.reserve(column.values.size());
    for (int row = 0; row < std::ssize(column.values); ++row) {
        if (const double value = column.values[row]; !isGap(value)) {
            present.emplace_back(value, row);
            floor_ = std::min(floor_, value);
        }
    }
    const auto isFloor = [&](const auto& entry) { return entry.first == floor_; };
    floorRows_ = column.isCategory() ? 0 : static_cast<int>(std::erase_if(present, isFloor));
    // Comparisons come out at random, so none of them branches.
    boost::sort::pdqsort_branchless(present.begin(), present.end(), [](const auto& a, const auto& b) {
        return (static_cast<int>(a.first < b.first) |
                (static_cast<int>(a.first <= b.first) & static_cast<int>(a.second < b.second))) != 0;
    });

    const std::size_t listedCount = column.values.size() - floorRows_;
    listed_.reserve(listedCount);
    int rank = 0;
    for (std::size_t i = 0; i < present.size(); ++i) {
        const auto [value, row] = present[i];
        rank += i > 0 && value != present[i - 1].first ? 1 : 0;
        listed_.push_back({.place = row, .rank = column.isCategory() ? static_cast<int>(value) : rank});
    }
    for (int row = 0; listed_.size() < listedCount; ++row) {
        if (isGap(column.values[row])) {
            listed_.push_back({.place = row, .rank = gapRank});
        }
    }
}

} // namespace sentei::detail
