#include "core/tree/detail/column_order.h"

#include <algorithm>
#include <limits>

namespace sentei::detail {

void ColumnOrder::sort(const Column& column, std::span<const int> rows, Scratch& scratch) {
    scratch.clear();
    floor_ = std::numeric_limits<double>::infinity();
    for (int place = 0; place < std::ssize(rows); ++place) {
        if (const double value = column.values[rows[place]]; !isGap(value)) {
            scratch.emplace_back(value, place);
            floor_ = std::min(floor_, value);
        }
    }
    const auto isFloor = [&](const auto& entry) { return entry.first == floor_; };
    floorRows_ = column.isCategory() ? 0 : static_cast<int>(std::erase_if(scratch, isFloor));
    std::ranges::sort(scratch);

    const std::size_t listedCount = rows.size() - floorRows_;
    listed_.clear();
    listed_.reserve(listedCount);
    int rank = 0;
    for (std::size_t i = 0; i < scratch.size(); ++i) {
        const auto [value, place] = scratch[i];
        rank += i > 0 && value != scratch[i - 1].first ? 1 : 0;
        listed_.push_back({.place = place, .rank = column.isCategory() ? static_cast<int>(value) : rank});
    }
    for (int place = 0; listed_.size() < listedCount; ++place) {
        if (isGap(column.values[rows[place]])) {
            listed_.push_back({.place = place, .rank = gapRank});
        }
    }
}

} // namespace sentei::detail
